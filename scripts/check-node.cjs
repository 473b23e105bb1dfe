// Runs before installing, and at the top of the launcher. Any Node must be able to read it.
// The newest function that Parlor calls is missing from Node 21, and from the first releases of 20 and 22.
if (Number(process.versions.node.split('.')[0]) < 20 || !process.getBuiltinModule) {
  console.error('parlor: Node 20.19, or 22.12 or later, is needed. This is Node %s.', process.versions.node);
  process.exit(1);
}
