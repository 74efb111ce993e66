// Imported first, so that an old Node hears why before it trips over something that it lacks.

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (!(major === 20 && minor >= 19) && !(major === 22 && minor >= 12) && major < 23) {
  console.error(
    `Moropinzee needs Node 20.19, or 22.12 or later, and this is ${process.versions.node}. Install a current one from https://nodejs.org.`,
  );
  process.exit(1);
}
