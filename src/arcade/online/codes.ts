import { randomInt } from "node:crypto";

/** No vowels, so that a code spells no word and no name looks like one, and no pair that is easily misread. */
const ALPHABET = "23456789bcdfghjkmnpqrstvwxz";
const GROUP_LENGTH = 5;
const TOKEN_SHAPE = new RegExp(`^[${ALPHABET}]{${GROUP_LENGTH}}(-[${ALPHABET}]{${GROUP_LENGTH}}){2}$`, "i");

/** 47 bits. */
export function newInvitationCode(): string {
  return `${newGroup()}-${newGroup()}`;
}

/** 71 bits. */
export function newSecret(): string {
  return `${newGroup()}-${newGroup()}-${newGroup()}`;
}

/**
 * The user name as an invitation's code or a guest's token, if it is one slip or less from the shape of one. Taken
 * for a name, a mistyped code would be logged and shown to everyone.
 */
export function codeIn(userName: string): string | null {
  const typed = userName.toLowerCase();
  const letters = [...typed.replaceAll("-", "")];
  const strays = letters.filter((letter) => !ALPHABET.includes(letter)).length;
  return typed.includes("-") && letters.length >= 2 * GROUP_LENGTH - 1 && strays <= 1 ? typed : null;
}

export function isGuestToken(userName: string): boolean {
  return TOKEN_SHAPE.test(userName);
}

function newGroup(): string {
  return Array.from({ length: GROUP_LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");
}
