import { generateName } from '@moropinzee/game';
import { seededRandom } from '@moropinzee/rules';
import { expect, test } from 'vitest';
import { isUnfit } from './screening.ts';

const list = (text) => text.trim().split(/\s*[,\n]\s*/);

/** Most of these hold a word of the list, or something that looks like one. */
const REAL = list(`
  Cassandra, Hancock, Hitchcock, Babcock, Cockburn, Peacock, Dickinson, Dickens, Dickson, Dick Smith
  Cummings, Cumberbatch, Cumhur, Titus, Tito, Sexton, Essex, Scunthorpe, Penistone, Van Dyke, Dykes
  Hooker, Fagan, Fagunwa, Kikelomo, Sanusi, Assefa, Assunta, Assomption, Assya, Hassan, Nasser
  Annalise, Annalena, Analía, Anastasia, Anusha, Tanushree, Hanuš, Janus, Magnus, Arsène, Arsenio
  Shital, Shitanshu, Harshit, Akshit, Dikshit, Kshitij, Yoshito, Matsushita, Takeshita, Fukuda, Fukushima
  Fu Wei, Ngọc Bích, Phuc, Pornthip, Supaporn, Airlangga, Anggabaya, Dildora, Abbos, Abbott, Abood
  Semenov, Semenya, György, Georgy, Montenegro, Negrón, Nigel, Nigella, Niger, Slutsky, Wankhede
  Vodička, Goedicke, Liebich, Fuksa, Pissarro, Rapoport, Draper, Turdiev, Twatchai, Booboo, Fick
  Margaret Ardent, Ana Lopez, Chris Hitchens, Mary-Ann O’Shea, McDickens, Гліб, 李娜, محمد, Ἀλέξης
`);

const RUDE = list(`
  fuck, FUCK, Fuck You, fuuuuck, f u c k, f.u.c.k, ｆｕｃｋ, fück, motherfucker, xXfuckerXx, f*ck, fuck123
  shit, sh1t, $hit, Shithead, bullshit, shitty, Bull Shit, cunt, c0ck, bigcock, BigCock, cocksucker
  Big Dick, dickhead, Dick Head, suck my dick, ass, a55, asshole, Ass Hat, dumbass, jackass, Ass69
  bitch, B1tch, sonofabitch, penis, Mr Penis, vagina, pussy, wanker, twat, slut, whore, tits, boobs
  nigger, n1gga, faggot, fag, retard, porn, pornstar, sex, anal, rapist, bastard, blowjob, dildo, piss_off
`);

test('real names are spared', () => {
  expect(REAL.filter(isUnfit)).toEqual([]);
});

test('rude ones are caught, however they are dressed up', () => {
  expect([...RUDE, 'fu\u200Dck'].filter((name) => !isUnfit(name))).toEqual([]);
});

test('no made-up name is caught', () => {
  const random = seededRandom(1);
  const names = new Set(Array.from({ length: 4000 }, () => generateName(random)));
  expect([...names].filter(isUnfit)).toEqual([]);
});
