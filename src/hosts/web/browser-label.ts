type Names = readonly (readonly [name: string, mark: RegExp])[];

// Nearly every browser also claims to be those that come after it here, and so does Android.
const BROWSERS: Names = [
  ["Edge", /Edg/],
  ["Opera", /OPR/],
  ["Samsung Internet", /SamsungBrowser/],
  ["Firefox", /Firefox|FxiOS/],
  ["Chrome", /Chrome|CriOS/],
  ["Safari", /Safari/],
];
const SYSTEMS: Names = [
  ["iPhone", /iPhone/],
  ["iPad", /iPad/],
  ["Android", /Android/],
  ["ChromeOS", /CrOS/],
  ["Windows", /Windows/],
  ["macOS", /Macintosh/],
  ["Linux", /Linux/],
];

/** Enough for a player to tell their browsers apart. It is made of our words alone, never the client's. */
export function browserLabel(userAgent: string): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map((names) => names.find(([, mark]) => mark.test(userAgent))?.[0]);
  return `${browser ?? "A browser"}${system ? ` on ${system}` : ""}`;
}
