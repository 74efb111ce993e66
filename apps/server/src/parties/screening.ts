import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

// The word list finds its words inside longer ones, and so in real names: Shital, Fukuda,
// Dickinson. A short word therefore counts only on its own, or with the parts that insults have.

const UNMISTAKABLE = /fuck|cunt|bitch|whore|penis|pussy|nigga|jizz|.{6}/i;
const BEFORE =
  /^(?:big|lil|mr|my|your|ur|the|bull|horse|jack|dumb|fat|hairy|dip|suck|eat|ilove|x)+/i;
const AFTER =
  /^(?:e?s|y|ies|ed|er|ing|got|head|hole|face|bag|hat|wipe|lord|man|boy|girl|master|s?ucker|licker|star|hub|off|you|u|x)*$/i;

/** Words on the list that many people are really called. */
const REAL_NAMES =
  /^(?:abbos?|b[ií]ch|cummings?|dick(?:y|er|man)?|dykes|fuk?|hooker|penistone?|scunthorpe|van dyke)$/i;

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Whether a name should be kept off a projector. The list is of English words. */
export function isUnfit(name: string): boolean {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const words = plain.split(/(?<!\b[Vv]an)[\s_.,-]+|(?<=\p{Ll})(?=\p{Lu})/u);
  return words.some((word) => isRude(word) || holdsRudeWord(word)) || isRude(words.join(''));
}

/** A listed word, with nothing around it but numbers and the parts that insults have. */
function isRude(word: string): boolean {
  const letters = word.replace(/^\P{L}+|\P{L}+$/gu, '');
  if (REAL_NAMES.test(letters)) return false;
  return [word, letters, letters.replace(BEFORE, '')].some((text) =>
    matcher.getAllMatches(text).some(({ startIndex, endIndex }) => {
      const rest = text.slice(endIndex).replace(/^(.)\1*/iu, '');
      return startIndex === 0 && (AFTER.test(rest) || AFTER.test(text.slice(endIndex + 1)));
    }),
  );
}

function holdsRudeWord(word: string): boolean {
  if (REAL_NAMES.test(word)) return false;
  return matcher
    .getAllMatches(word)
    .some(({ startIndex, endIndex }) => UNMISTAKABLE.test(word.slice(startIndex, endIndex + 1)));
}
