import UPNG from 'upng-js';

const FRAME_MS = 50;
const COLOURS = 64;

/** Runs in the page. Holds each animation, and moves on those that it held before. */
function stepAnimations(ms) {
  for (const animation of document.getAnimations()) {
    const time = animation.playState === 'paused' ? animation.currentTime + ms : 0;
    animation.pause();
    animation.currentTime = time;
    if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
  }
}

/**
 * Films a page whose clock is paused, a frame at a time, so a slow machine makes the same film.
 * A frame that is like the one before only makes that one last longer.
 */
export async function film(page, clip, ms) {
  const frames = [];
  for (let time = 0; time < ms; time += FRAME_MS) {
    await page.evaluate(stepAnimations, FRAME_MS);
    const png = await page.screenshot({ clip });
    if (frames.at(-1)?.png.equals(png)) frames.at(-1).ms += FRAME_MS;
    else frames.push({ png, ms: FRAME_MS });
    await page.clock.runFor(FRAME_MS);
  }
  return frames;
}

/** An animated PNG. It opens on its longest frame, which is all that some viewers show. */
export function toAnimatedPng(frames) {
  const longest = frames.findIndex(({ ms }) => frames.every((other) => other.ms <= ms));
  const loop = [...frames.slice(longest), ...frames.slice(0, longest)];
  const images = loop.map(({ png }) => UPNG.decode(png));
  const [{ width, height }] = images;
  const pixels = images.map((image) => UPNG.toRGBA8(image)[0]);
  return Buffer.from(
    UPNG.encode(
      pixels,
      width,
      height,
      COLOURS,
      loop.map(({ ms }) => ms),
    ),
  );
}
