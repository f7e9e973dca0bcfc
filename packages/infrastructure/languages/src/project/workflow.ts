import { actionsOf, workflowScripts } from '@codegenie/formats/projects';
import { type FactsBuilder, Use } from '@codegenie/graph/facts';
import { redactSecrets } from '@codegenie/sanitizer';
import { type Place, stepPlaces } from './places.ts';
import { SiteWriter } from './sites.ts';
import { targetOf } from './targets.ts';

const NOWHERE: Place = { start: 0, text: '' };

/** `content` is `text` with plain line endings. */
export async function writeWorkflow(
  text: string,
  content: string,
  facts: FactsBuilder,
): Promise<void> {
  // One that only uses actions is not worth loading a YAML parser for.
  if (!content.includes('run:')) return;
  const places = stepPlaces(text);
  let next = 0;
  for (const { script, folder } of await workflowScripts(content)) {
    const [firstWord = ''] = /[\w./-]+/.exec(script) ?? [];
    // An action's input may be called `run` too, and an alias repeats a step that is written once.
    const at = [next, next + 1].find((each) => places[each]?.text.includes(firstWord));
    const sites = new SiteWriter(facts, places[at ?? next - 1] ?? NOWHERE);
    if (at !== undefined) next = at + 1;
    for (const action of actionsOf(redactSecrets(script), folder))
      sites.add(Use.run, targetOf(action, facts), action.name);
  }
}
