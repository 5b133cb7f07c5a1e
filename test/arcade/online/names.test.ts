import fc from "fast-check";
import { expect, test } from "vitest";
import { codeIn, newInvitationCode, newSecret } from "#arcade/online/codes.ts";
import { NameRegistry } from "#arcade/online/names.ts";

test.each([
  ["ada", "ada"],
  ["José Ñ", "JoseN"],
  ["~ada", "ada"],
  ["a\u202eda\x1b[2J", "ada2J"],
  ["a-very-long-name-indeed", "a-very-long-"],
])("%j is known as %s", (typed, name) => {
  expect(new NameRegistry().claim("id", typed)).toBe(name);
});

test.each(["ADA", "a_d_a", "Ａｄａ"])("%s cannot pass for ada", (typed) => {
  const names = new NameRegistry();
  names.claim("first", "ada");
  expect(names.claim("second", typed)).toMatch(/2$/);
});

test.each(["root", "Admin", "adm1n", "bot", "Autopilot", "山田", "❤️", ""])("%j gets a nickname", (typed) => {
  expect(new NameRegistry().claim("id", typed)).toMatch(
    /^(wax|groove|stylus|bside|dubplate|acetate|slipmat|tonearm|runout|sleeve)$/,
  );
});

test("a name is free again once its owner lets it go or takes another", () => {
  const names = new NameRegistry();
  names.claim("first", "ada");
  names.claim("first", "grace");
  expect(names.claim("second", "ada")).toBe("ada");
  names.release("first");
  expect(names.claim("third", "grace")).toBe("grace");
});

test("whatever a crowd asks for, each gets a short plain name of their own", () => {
  const wish = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("ada", "aaaaaaaaaaaaaaa", ""));
  const check = fc.property(fc.array(wish, { maxLength: 60, size: "max" }), (wishes) => {
    const names = new NameRegistry();
    const given = wishes.map((wanted, id) => names.claim(`${id}`, wanted).toLowerCase());
    expect(new Set(given).size).toBe(wishes.length);
    for (const name of given) expect(name).toMatch(/^[a-z0-9][\w-]{0,11}$/);
  });
  fc.assert(check, { seed: 1, numRuns: 40 });
});

test("codes are told from names by their shape", () => {
  const codes = [newInvitationCode(), newInvitationCode(), newSecret()];
  expect(new Set(codes.map(codeIn))).toEqual(new Set(codes));
  expect(["ada", "build-agent", "james-smith", "bbbbb"].map(codeIn)).toEqual([null, null, null, null]);
});
