import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import type { LiveScreen } from "#test/support/live-screen.ts";
import { decodePcm, peak } from "#test/support/samples.ts";
import { invitationOn } from "#test/support/screen-codes.ts";
import { newKey } from "#test/support/ssh.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { until } from "#test/support/until.ts";
import { WebClient } from "#test/support/web-client.ts";
import { click, go, HOSTS, taps, threeNodes } from "./three-nodes.ts";

const NODES = [0, 1, 2];
const CLASS: [string, string] = ["taste is a weapon", "\r"];
const MAX_PER_ADDRESS = 16;

const arcadeFor = threeNodes(["--drain-seconds", "600"]);

test("three nodes behind HAProxy are one arcade, on both doors", async (context) => {
  const { nodes, ssh, ports, steer, enrol, forgotten, sshPerson, webPerson } = await arcadeFor(context);
  const [ada, bea, cy, di] = [sshPerson("ada"), webPerson("bea"), sshPerson("cy"), webPerson("di")];
  const relays = async () => `${await Promise.all(nodes.map((node) => node.metric("relays_out")))}`;
  await enrol(ada, bea, cy, di);

  // The client remembers the first host key, and would refuse any other.
  for (const node of NODES) {
    for (const person of [ada, bea]) {
      expect((await person.report(node, "notebook")).match(/Kendricks|Wendy Rene|Nina Simone/g)).toHaveLength(3);
      const visit = await go(await person.enter(node), [`You are ${person.name}.`, "q"]);
      await visit.gone();
    }
    await forgotten(ada, bea);
    await until(async () => (await relays()) === "0,0,0");
  }
  expect(await ssh.exec("scores", { flags: ["-o", "StrictHostKeyChecking=yes"] })).toMatchObject({ status: 0 });

  // A game on each of two nodes, and a lobby on the third.
  const host = await go(await ada.enter(0), ["Play alone", "n"], ["YOUR PASS", "h"]);
  const soundToken = /listen#([\w-]+)/.exec(await host.sees("/listen#"))?.[1];
  await go(host, ["/listen#", "q"], ["YOUR PASS", "q"], ["Play alone", "o"], CLASS);
  const code = invitationOn(await host.sees("a free seat"));
  const otherHost = await go(await bea.enter(1), ["Play alone", "o"], CLASS, ["GREEN ROOM", "i"]);
  const onlookers = [await sshPerson("eve").enter(2), await webPerson("flo").enter(2)];
  const listsBoth = (screen: string) => /ada.*\[Join \]/.test(screen) && /bea.*\n.*by invitation/.test(screen);
  for (const onlooker of onlookers)
    await onlooker.sees((screen) => listsBoth(screen) && screen.includes("4 in the shop"));
  otherHost.type("\x03");
  for (const onlooker of onlookers) await onlooker.sees((screen) => !screen.includes("bea"));

  // Invitations, spectators and listeners, each on a wrong node.
  const friends = [await go(await cy.enter(1, code), CLASS), await go(await di.enter(2, code), CLASS)];
  await host.sees(/cy +[A-Z].*di +[A-Z]/s);
  await steer(1);
  const pcm: Buffer[] = [];
  await once(
    ssh.start("listen", ada).stdout.on("data", (chunk) => pcm.push(chunk)),
    "data",
  );
  await steer(2);
  const ear = await new WebClient(ports.web).socket({ type: "listen", token: soundToken });
  await until(() => nodes[0].log().match(/is listening/g)?.length === 2);
  await go(host, ["GREEN ROOM", "\r"], ["VIBE", " "]);
  for (const onlooker of onlookers) await go(onlooker, [/ada.*\[Watch\]/, "jd\r"], ["WATCHING", "\x03"]);
  await until(() => peak(decodePcm(Buffer.concat(pcm).subarray(44))) > 0.3);
  for (const page of [ear, friends[1]]) await until(() => page.messages.some(({ type }) => type === "effect"));
  await until(async () => (await relays()) === "0,2,2");

  // Each friend drops, and comes back by the other wrong node.
  for (const [index, person] of [cy, di].entries()) {
    await go(friends[index], ["VIBE", "p"], ["Friends join", ""]);
    friends[index].drop();
    await until(() => nodes[0].log().match(/dropped, and their seat is kept/g)?.length === index + 1);
    await go(await person.enter(2 - index), ["Friends join", "\x03"]);
  }
  host.type("\x03");
  expect(nodes.map((node) => node.log()).join()).not.toMatch(RegExp(`${code}|${soundToken}|fault`));
});

test("a browser joins an account that is on another node", async (context) => {
  const { enrol, sshPerson, webPerson } = await arcadeFor(context);
  const [gil, phone] = [sshPerson("gil"), webPerson("phone")];
  await enrol(gil);
  const maker = await go(await gil.enter(0), ["LOBBY", "n"], ["YOUR PASS", "b"], ["YOUR BROWSERS", "a"]);
  const [code] = /\b\w{5}-\w{5}-\w{5}\b/.exec(await maker.sees("YOUR CODE")) ?? [];
  const page = await go(await phone.enter(1), ["LOBBY", "n"], ["YOUR PASS", "c"], ["TYPE A CODE", `${code}\r`]);
  await go(maker, ["IS THAT YOU?", "y"], ["has joined", "\x03"]);
  expect(await page.gone()).toMatchObject({ mayRetry: true });
  await maker.gone();
  await (await phone.enter(2)).sees("You are gil.");
  expect(await phone.report(1, "notebook")).toContain("Nina Simone");
});

test("names and wrong codes count across the nodes, and limits by each caller's true address", async (context) => {
  const { nodes, ssh, ports, steer, webPerson } = await arcadeFor(context);
  const from = (address: string) => ({ flags: ["-b", address] });
  const browserAt = (address: string, headers = {}) =>
    Object.assign(new WebClient(ports.web, headers), { localAddress: address });
  const nameOn = async (screen: LiveScreen) => /You are (\w+)/.exec(await screen.sees(/You are \w+\./))?.[1];

  const twins = NODES.map((index) => ssh.ssh({ key: newKey(), user: "dee", ...from(`127.0.1.${index + 1}`) }));
  expect((await Promise.all(twins.map(nameOn))).sort()).toEqual(["dee", "dee2", "dee3"]);
  const pages = [await webPerson("a").enter(0), await webPerson("b").enter(1)];
  for (const page of pages) await go(page, ["Play alone", "n"], ["YOUR PASS", "n"], ["YOUR NAME", "jo"], ["jo", ""]);
  for (const page of pages) page.type(taps("\r"));
  const answers = await Promise.all(pages.map((page) => page.sees(/You are jo\.|That is taken/)));
  expect(answers.filter((screen) => screen.includes("You are jo."))).toHaveLength(1);

  await steer(2);
  for (let count = 2; count < MAX_PER_ADDRESS; count++) {
    const silent = connect({ host: "127.0.0.1", port: ports.ssh, localAddress: "127.0.2.1" }).on("error", () => {});
    onTestFinished(() => void silent.destroy());
  }
  await until(() => nodes[2].log().match(/connected from 127\.0\.2\.1/g)?.length === MAX_PER_ADDRESS - 2);
  await ssh.ssh(from("127.0.2.1")).sees("Play alone");
  await (await browserAt("127.0.2.1").enter()).sees("Play alone");
  expect((await ssh.exec("scores", from("127.0.2.1"))).stderr).toContain("Too many connections from your address");
  const forger = await browserAt("127.0.2.1", { "x-forwarded-for": "192.0.2.7" }).enter();
  expect((await forger.goodbye())?.reason).toContain("Too many connections from your address");
  expect(await ssh.exec("scores", from("127.0.2.2"))).toMatchObject({ status: 0 });

  // Ten wrong codes, over every node and both doors.
  async function guess(turn: number, address: string) {
    await steer(turn % 3);
    if (turn % 2) return (await ssh.exec("notebook", { user: "bbbbb-bbbbb", ...from(address) })).stderr;
    return (await (await browserAt(address).socket({ type: "listen", token: "bbbbb-bbbbb-bbbbb" })).goodbye())?.reason;
  }
  for (let turn = 0; turn < 10; turn++) expect(await guess(turn, "127.0.3.1")).toMatch(/opens nothing|has expired/);
  for (const turn of NODES) expect(await guess(turn, "127.0.3.1")).toContain("Too many wrong codes");
  expect(await guess(1, "127.0.3.2")).toContain("opens nothing");

  // A PROXY header of the caller's own, through HAProxy and round it.
  const forged = "PROXY TCP4 192.0.2.7 127.0.0.1 1 1\r\n";
  const request = "GET / HTTP/1.1\r\nHost: arcade\r\nConnection: close\r\n\r\n";
  for (const [host, sshPort, webPort] of [
    ["127.0.0.1", ports.ssh, ports.web],
    [HOSTS[0], ports.nodeSsh, ports.nodeWeb],
  ] as const) {
    const send = (port: number, bytes: string) => {
      const socket = connect({ host, port, localAddress: "127.0.4.1" });
      socket.write(forged + bytes);
      return text(socket).catch(() => "");
    };
    expect(await send(sshPort, "SSH-2.0-forger\r\n")).not.toContain("curve25519");
    expect(await send(webPort, request)).not.toContain("200 OK");
  }
  expect(nodes.map((node) => node.log()).join()).not.toContain("from 192.0.2.7");
});

// This comes last, as it leaves a node dead.
test("through a rolling restart and a kill the arcade never closes, and every solo run resumes", async (context) => {
  const arcade = await arcadeFor(context);
  const { nodes, ports, sshPerson, webPerson } = arcade;
  const people = [sshPerson("kit"), webPerson("lou"), sshPerson("max")];
  const levels = [4, 7, 10];
  const screens = [];
  await arcade.enrol(...people);
  for (const [index, person] of people.entries()) {
    const screen = await go(await person.enter(index), ["Play alone", "p"]);
    for (const words of ["Start deeper", `Level ${levels[index]}:`]) await click(screen, words);
    screens.push(await go(screen, ["taste is a weapon", "\r"], ["VIBE", "p"], ["PAUSED", ""]));
  }

  /** A caller at each door, wherever HAProxy sends them. */
  async function call() {
    const link = await logIn(ports.ssh);
    for (const screen of [await link.shell(), await new WebClient(ports.web).enter()]) {
      await go(screen, ["Play alone", "\x03"]);
    }
    link.client.end();
  }
  async function whileCalling(work: Promise<unknown>) {
    let isDone = false;
    void work.finally(() => (isDone = true)).catch(() => {});
    do await call();
    while (!(await until(() => isDone, 1000).catch(() => false)));
    return work;
  }
  let resumed = 0;
  async function resumeThoseWhoWereCutOff(index: number) {
    for (const [place, person] of people.entries()) {
      if (!nodes[index].log().includes(`${person.name} came in`)) continue;
      await screens[place].gone();
      const screen = await go(await person.enter(null), ["Play alone", "p"], [`Resume level ${levels[place]}`, "\r"]);
      expect(await screen.sees("VIBE")).toMatch(RegExp(`LEVEL +${levels[place]}\\b`, "i"));
      screens[place] = await go(screen, ["VIBE", "p"], ["PAUSED", ""]);
      resumed++;
    }
  }

  await arcade.steer(null);
  for (const index of [0, 1, 2]) {
    nodes[index].signal("SIGTERM");
    await whileCalling(until(() => arcade.isDown(index)));
    expect((await nodes[index].get("/healthz")).status).toBe(503);
    expect(await whileCalling(nodes[index].stop())).toBe(0);
    await resumeThoseWhoWereCutOff(index);
    await whileCalling(arcade.start(index));
  }
  const busy = nodes.findIndex((node) => people.some(({ name }) => node.log().includes(`${name} came in`)));
  const before = resumed;
  await nodes[busy].stop("SIGKILL");
  await resumeThoseWhoWereCutOff(busy);
  expect([before >= people.length, resumed > before]).toEqual([true, true]);
});
