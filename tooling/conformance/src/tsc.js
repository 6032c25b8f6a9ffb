// `tsc --strict` in a worker thread, so that it loads while the caller does. A worker has no loader for TypeScript.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';

/** @typedef {{ file: string, message: string }} TypeFault */

/**
 * Starts the compiler. The function returned checks these files and all that they import from `root`, once.
 * @param {string} root
 * @param {string[]} early Files that those will import, and that exist already.
 * @returns {(files: string[]) => Promise<TypeFault[]>}
 */
export function startTsc(root, early = []) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { tscRoot: root, early }, execArgv: [] });
  worker.unref();
  return async (files) => {
    worker.postMessage(files);
    const [faults] = await once(worker, 'message');
    return faults;
  };
}

/** @type {(port: import('node:worker_threads').MessagePort, root: string, early: string[]) => Promise<void>} */
async function serve(port, root, early) {
  /** @type {typeof import('typescript')} */
  const ts = createRequire(import.meta.url)('typescript');
  const options = {
    strict: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    // A connector may need no more of the web than a worker has, which also loads faster than the DOM.
    lib: ['lib.es2022.d.ts', 'lib.webworker.d.ts'],
    types: [],
    customConditions: ['@oas/source'],
    allowImportingTsExtensions: true,
  };
  const host = hostOf(ts, options);
  // Parses what it can while the caller is still writing its files.
  const libraries = options.lib.map((name) => join(dirname(ts.getDefaultLibFilePath(options)), name));
  ts.createProgram([...libraries, ...early], options, host);
  const [files] = await once(port, 'message');
  const program = ts.createProgram(files, options, host);
  const own = program.getSourceFiles().filter(({ fileName }) => fileName.startsWith(root.replaceAll('\\', '/')));
  const diagnostics = [
    ...program.getOptionsDiagnostics(),
    ...program.getGlobalDiagnostics(),
    ...own.flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]),
  ];
  port.postMessage(
    diagnostics.map(({ file, messageText }) => ({
      file: file?.fileName ?? '',
      message: ts.flattenDiagnosticMessageText(messageText, ' ').replace(/ +/g, ' '),
    })),
  );
}

/**
 * A host that parses each file and resolves each import once, and sees no installed package: a connector's types may depend on none.
 * @param {typeof import('typescript')} ts
 * @param {import('typescript').CompilerOptions} options
 * @returns {import('typescript').CompilerHost}
 */
function hostOf(ts, options) {
  const host = ts.createCompilerHost(options);
  const parsed = new Map();
  const resolutions = ts.createModuleResolutionCache(host.getCurrentDirectory(), host.getCanonicalFileName, options);
  /** @type {import('typescript').CompilerHost} */
  const own = {
    ...host,
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    fileExists: (path) => !/\/node_modules\/(?!@oas\/)/.test(path) && host.fileExists(path),
    resolveModuleNameLiterals: (literals, from, _redirect, _options, file) =>
      literals.map(({ text }) =>
        ts.resolveModuleName(text, from, options, own, resolutions, undefined, file.impliedNodeFormat),
      ),
    getSourceFile(path, ...rest) {
      if (!parsed.has(path)) parsed.set(path, host.getSourceFile(path, ...rest));
      return parsed.get(path);
    },
  };
  return own;
}

if (parentPort && workerData?.tscRoot) await serve(parentPort, workerData.tscRoot, workerData.early);
