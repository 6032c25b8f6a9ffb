import { Command, Option } from 'commander';
import cli from '../package.json' with { type: 'json' };
import {
  authOptions,
  baseUrlOption,
  clientOptions,
  commonOptions,
  documentOptions,
  headerOption,
  idOption,
  selectionOptions,
} from './arguments/groups.ts';
import { collectPairs } from './arguments/parsers.ts';

const DOCUMENT = 'a path, an http(s) URL, or - for standard input';
const SOURCE = "a document (path, URL or -) or a connector's folder";
const ACTION = 'its name, its operationId, or "GET /pets/{id}"';
const ID_FOR_SOURCE = 'read credentials from the variables <ID>_…';

/** The commands and their options. Each command's code is loaded only when it runs. */
export function createProgram(): Command {
  const program = new Command('oas')
    .description(cli.description)
    .version(cli.version)
    .exitOverride()
    .showHelpAfterError('  --help shows the usage')
    .addHelpText('after', examplesText(['oas generate petstore.yaml --id pets', 'oas list connectors/pets']))
    .hook('preAction', async (_, command) => {
      const { envFile } = command.opts<{ envFile?: string }>();
      if (envFile) await (await import('./arguments/files.ts')).loadEnvFile(envFile);
    });

  const command = (name: string, summary: string, examples: string[], options: Option[]): Command => {
    const created = program.command(name).description(summary).addHelpText('after', examplesText(examples));
    for (const option of [...options, ...commonOptions()]) created.addOption(option);
    return created;
  };

  command(
    'generate',
    'build a typed connector and its MCP server',
    ['oas generate petstore.yaml --id pets', 'oas generate api.json --id github --auth bearer --include tag:issues'],
    [
      idOption("the connector's name, such as pet_store").makeOptionMandatory(),
      new Option('--path <document>', 'another way to give the document'),
      new Option('--out <dir>', "the connector's folder (default: connectors/<id>)"),
      new Option('--force', 'replace the connector that is there, keeping files of your own'),
      new Option('--check', 'write nothing, and exit 1 if the connector is out of date').conflicts('wire'),
      new Option('--no-mcp', 'leave out the MCP server'),
      new Option('--wire', 'add it to config/connectors.yaml and its secrets to sample.env'),
      new Option('--report-path <file>', 'where the report of a failed build goes (default: report.json)'),
      baseUrlOption(),
      headerOption('with --wire: send this with every call (repeatable)'),
      ...selectionOptions(),
      ...authOptions(),
      ...documentOptions(),
    ],
  )
    .alias('from-openapi')
    .argument('[document]', DOCUMENT)
    .action(async (document, flags) => (await import('./commands/generate.ts')).generate(document, flags));

  command(
    'list',
    'list the actions',
    ['oas list petstore.yaml', 'oas list connectors/pets --include method:get --json'],
    [new Option('--json', 'print JSON'), idOption("the connector's name"), ...selectionOptions(), ...documentOptions()],
  )
    .argument('<source>', SOURCE)
    .action(async (source, flags) => (await import('./commands/list.ts')).list(source, flags));

  command(
    'describe',
    "show an action's inputs, outputs and credentials, and a call to paste",
    ['oas describe connectors/pets get_pet_by_id'],
    [
      new Option('--json', 'print JSON Schemas'),
      idOption(ID_FOR_SOURCE),
      baseUrlOption(),
      ...authOptions(),
      ...documentOptions(),
    ],
  )
    .argument('<source>', SOURCE)
    .argument('<action>', ACTION)
    .action(async (source, action, flags) => (await import('./commands/describe.ts')).describe(source, action, flags));

  command(
    'call',
    'run one action and print its result as JSON',
    [
      `oas call connectors/pets get_pet_by_id --input '{"path":{"petId":7}}'`,
      'oas call petstore.yaml "POST /pet" --id pets --input @pet.json --dry-run',
    ],
    [
      new Option('--input <json|@file|->', '{ path, query, querystring, header, cookie, body }'),
      new Option('--dry-run', 'print the request, secrets masked, and send nothing'),
      new Option('--stream', 'print a line for each item of the response as it arrives').conflicts([
        'paginate',
        'output',
      ]),
      new Option('--paginate', 'print a line for each item of every page').conflicts('output'),
      new Option('--pagination <json|@file>', 'say how the next page is found').implies({ paginate: true }),
      new Option('--body-file <file>', "stream this file's bytes as the body"),
      new Option('-o, --output <file>', 'stream the body of a 2xx into this file'),
      new Option('--content-type <type>', 'the media type of the body'),
      new Option('--accept <type>', 'the media type to ask for'),
      new Option('--idempotency-key <key>', 'lets a write be retried'),
      new Option('--part-header <part:name=value>', 'a header of a multipart part (repeatable)').argParser(
        collectPairs('--part-header'),
      ),
      idOption(ID_FOR_SOURCE),
      ...clientOptions(),
      ...authOptions(),
      ...documentOptions(),
    ],
  )
    .argument('<source>', SOURCE)
    .argument('<action>', ACTION)
    .action(async (source, action, flags) => (await import('./commands/call.ts')).call(source, action, flags));

  command(
    'check',
    'say what will work for a document, before anything is built',
    ['oas check petstore.yaml', 'oas check api.json --fail-on partial --html report.html'],
    [
      new Option('--json', 'print JSON'),
      new Option('--html <file>', 'also write the report as a page'),
      new Option('--fail-on <status>', 'the status that exits 1')
        .choices(['partial', 'unsupported'])
        .default('unsupported'),
      idOption("the connector's name"),
      ...selectionOptions(),
      ...documentOptions(),
    ],
  )
    .argument('<document>', DOCUMENT)
    .action(async (document, flags) => (await import('./commands/check.ts')).check(document, flags));

  command(
    'convert',
    'convert Swagger 2.0 to OpenAPI 3, bundled into one file',
    ['oas convert swagger.json -o openapi.yaml'],
    [
      new Option('-o, --output <file>', 'write here instead of stdout'),
      new Option('--to <version>', 'the OpenAPI version (default: 3.0)').choices(['3.0', '3.1']),
      new Option('--format <format>', "default: by the output's extension, else json").choices(['json', 'yaml']),
      ...documentOptions(),
    ],
  )
    .argument('<document>', DOCUMENT)
    .action(async (document, flags) => (await import('./commands/convert.ts')).convert(document, flags));

  command('add-mcp', 'add the MCP server to a connector, without its document', ['oas add-mcp connectors/pets'], [])
    .argument('<connector>', "the connector's folder")
    .action(async (folder) => (await import('./commands/add-mcp.ts')).addMcp(folder));

  return program;
}

function examplesText(examples: string[]): string {
  return `\n${examples.length === 1 ? 'Example' : 'Examples'}:\n${examples.map((example) => `  $ ${example}`).join('\n')}`;
}
