import { type ReactNode, useMemo } from 'react';
import type { Asked } from '../api.ts';
import { Diagram } from '../diagram/diagram.tsx';
import { drawingOf, type Level, NO_CODE } from '../map/drawing.ts';
import { Answered } from '../parts/states.tsx';

/** The top of the map. Its code loads while the server is still asked. */
export default function Shape({ map }: { readonly map: Asked<'map'> }): ReactNode {
  return <Answered asked={map}>{(level) => <Top level={level} />}</Answered>;
}

function Top({ level }: { readonly level: Level }): ReactNode {
  const drawing = useMemo(() => drawingOf(level, {}), [level]);
  if (level.parts.length === 0) return <p className="note">{NO_CODE}</p>;
  return <Diagram label="The top of the map" drawing={drawing} isInset />;
}
