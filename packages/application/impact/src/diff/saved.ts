import { CodegenieError } from '@codegenie/contracts';
import { SAVED_FORMAT, type SavedGraph } from '@codegenie/graph/diff';
import { detailsSchema, edgeSchema, nodeSchema } from '@codegenie/indexer/questions/schemas';
import * as z from 'zod';

type Fail = (cause: string) => never;
type Fields = Readonly<Record<string, unknown>>;
type Placed = readonly [place: string, record: Fields];

/** Reads what `graph export` prints, as lines or with `--json`. */
export function parseSaved(text: string, name: string): SavedGraph {
  const fail: Fail = (cause) => {
    throw new CodegenieError('invalid_input', `${name} is no saved graph: ${cause}.`, {
      tip: '"codegenie graph export --for-diff" prints one.',
    });
  };
  if (text.trim() === '') fail('it is empty');
  const fields = fieldsOf(text, fail);
  const { formatVersion = SAVED_FORMAT } = fields;
  if (formatVersion !== SAVED_FORMAT)
    fail(
      `its format is version ${Number(formatVersion)}, and this codegenie reads ${SAVED_FORMAT}`,
    );
  const { data, error } = z
    .object({
      nodes: z.array(nodeSchema),
      edges: z.array(edgeSchema),
      details: z.array(detailsSchema).optional(),
    })
    .safeParse(fields);
  if (error) fail(`${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`);
  const ids = new Set(data.nodes.map(({ id }) => id));
  const missing = [
    ...data.nodes.flatMap(({ path }) => path ?? []),
    ...data.edges.flatMap(({ from, to }) => [from, to]),
  ].find((id) => !ids.has(id));
  if (missing !== undefined) fail(`it is only a part of one, and lacks ${missing}`);
  return data as SavedGraph;
}

/** Tools such as `jq` sort the keys of the lines, or gather them in an array. */
function fieldsOf(text: string, fail: Fail): Fields {
  const whole = parsed(text);
  if (Array.isArray(whole))
    return fieldsOfRecords(
      whole.map((each, at) => [`item ${at + 1}`, Object(each)]),
      fail,
    );
  if (whole && !('type' in whole)) return whole;
  const records = text
    .split('\n')
    .flatMap((line, at): Placed[] =>
      line.trim() === ''
        ? []
        : [[`line ${at + 1}`, parsed(line) ?? fail(`line ${at + 1} is not JSON`)]],
    );
  return fieldsOfRecords(records, fail);
}

function fieldsOfRecords(records: readonly Placed[], fail: Fail): Fields {
  const lists = new Map(
    ['header', 'node', 'edge', 'details', 'end'].map((type): [unknown, Fields[]] => [type, []]),
  );
  const unknown: string[] = [];
  for (const [place, record] of records)
    if (!lists.get(record.type)?.push(record)) unknown.push(place);
  const [header] = lists.get('header') ?? [];
  if (header && header.formatVersion !== SAVED_FORMAT)
    return { formatVersion: Number(header.formatVersion) };
  if (unknown.length > 0) fail(`${unknown[0]} is of no known type`);
  if (header && lists.get('end')?.length === 0) fail('its end is missing');
  return {
    nodes: lists.get('node'),
    edges: lists.get('edge'),
    details: header && lists.get('details'),
  };
}

function parsed(text: string): Fields | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}
