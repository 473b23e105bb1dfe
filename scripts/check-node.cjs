// Runs before installing, and at the top of the launcher. Any Node must be able to read it.
if (Number(process.versions.node.split('.')[0]) < 20) {
  console.error('parlor: Node 20.19 or later is needed, and this is Node %s.', process.versions.node);
  process.exit(1);
}
