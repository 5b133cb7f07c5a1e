// Where the letters of other scripts lie on a US keyboard, for terminals that send only the letter.

/** Each layout's letters, and the US keys in the same places. */
const LAYOUTS: Readonly<Record<string, readonly [letters: string, places: string]>> = {
  cyrillic: ["йцукенгшщзхъфывапролджэячсмитьбюі", "qwertyuiop[]asdfghjkl;'zxcvbnm,.s"],
  greek: ["ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"],
  hebrew: ["קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."],
  arabic: ["ضصثقفغعهخحجدشسيبلاتنمكطئءؤرىةوزظ", "qwertyuiop[]asdfghjkl;'zxcvnm,./"],
  persian: ["یک", "d;"],
  thai: ["ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ", "qwertyuiop[]asdfghjkl;'zxcvbnm,./"],
  korean: ["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ", "qwertyuiopasdfghjklzxcvbnmqwertop"],
};

const PLACES = new Map(
  Object.values(LAYOUTS).flatMap(([letters, places]) =>
    [...letters].map((letter, at) => [letter, places[at]] as const),
  ),
);

/** Two layouts have punctuation where a US keyboard has letters. Only a letter nearby shows that one is in use. */
const HEBREW_PUNCTUATION: Readonly<Record<string, string>> = { "/": "q", "'": "w", ",": "'", ".": "/" };
const GREEK_PUNCTUATION: Readonly<Record<string, string>> = { ";": "q" };

/** The US key in the place of this lower-case key, or itself. `letters` are any others from the same keyboard. */
export function usKeyFor(key: string, letters = ""): string {
  // Unicode's tables are slow to load, and the title asks about every key that is bound.
  if (/^[ -~]*$/.test(key + letters)) return key;
  const isHebrew = /\p{Script=Hebrew}/u.test(letters);
  const punctuation = isHebrew ? HEBREW_PUNCTUATION : /\p{Script=Greek}/u.test(letters) ? GREEK_PUNCTUATION : undefined;
  return PLACES.get(key) ?? punctuation?.[key] ?? key;
}

/** Whether a key is still a letter of some other script, because its place is not known. */
export function isUnplacedLetter(key: string): boolean {
  return key > "\x7f" && /^(?!\p{Script=Latin}|\p{Script=Common})[\p{L}\p{M}]$/u.test(key);
}
