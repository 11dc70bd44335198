// The test tools fail cryptically on an older Node. This is not `engines` or `devEngines`, which
// would also bind those who only install the package.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!(major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19))) {
  console.error(`The tests need Node ^20.19 || ^22.13 || >=24, and this is ${process.version}.`);
  process.exit(1);
}
