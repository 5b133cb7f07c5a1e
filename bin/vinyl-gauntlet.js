#!/usr/bin/env node
// This file keeps to old syntax, so that an old Node gets as far as the message. It is CommonJS, by the package.json
// beside it, because Node's loader of ES modules is slow to start.
const [major, minor] = process.versions.node.split(".").map(Number);
const launcher = `${__dirname}/../dist/launcher.cjs`;

if (major < 20 || (major === 20 && minor < 19)) {
  refuse(`needs Node 20.19 or later, and this is Node ${process.versions.node}`);
} else if (require("node:fs").existsSync(launcher)) {
  require(launcher).launch(process.argv.slice(2));
} else {
  // Where npm is set to ignore scripts, installing builds nothing.
  refuse("the game is not built: in a clone, run `npm start`");
}

function refuse(reason) {
  console.error(`vinyl-gauntlet: ${reason}`);
  process.exitCode = 1;
}
