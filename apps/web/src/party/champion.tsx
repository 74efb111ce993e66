import type { PartyView } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../device/sound.ts';
import { Confetti } from '../table/confetti.tsx';
import { Icon } from '../ui/icon.tsx';
import { formatOf } from './formats/index.ts';

export function Champion({ view }: { readonly view: PartyView }): JSX.Element {
  const { champion, you } = view;
  const { Feat } = formatOf(view);
  useEffect(() => {
    if (champion) playSound('victory');
  }, [champion?.id]);

  if (!champion) return <h2 class="champion">The party is over, with no champion.</h2>;
  return (
    <div class="champion">
      <Icon name="crown" />
      <h2>
        <bdi>{champion.name}</bdi>{' '}
        <small>{champion.id === you ? 'You are the champion!' : 'is the champion!'}</small>
      </h2>
      {Feat && <Feat view={view} />}
      <Confetti />
    </div>
  );
}
