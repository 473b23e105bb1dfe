import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

// An expected error that does not occur is itself an error.
test('the example compiles, and what must not compile does not', { timeout: 120_000 }, () => {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
    join(import.meta.dirname, 'tsconfig.json'),
    {},
    ts.sys,
  );
  const program = ts.createProgram(fileNames, options);
  const errors = fileNames.flatMap((name) => program.getSemanticDiagnostics(program.getSourceFile(name)));
  expect(fileNames).not.toEqual([]);
  expect(errors.map((error) => ts.formatDiagnostic(error, ts.createCompilerHost(options)))).toEqual([]);
});
