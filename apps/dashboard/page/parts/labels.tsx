import type { ReactNode } from 'react';

type Tone = 'good' | 'warn' | 'bad' | 'plain';

const TONES: Readonly<Record<string, Tone>> = {
  low: 'good',
  ok: 'good',
  passed: 'good',
  added: 'good',
  medium: 'warn',
  warning: 'warn',
  high: 'bad',
  architectural: 'bad',
  critical: 'bad',
  blocked: 'bad',
  failed: 'bad',
  deleted: 'bad',
};

/** A risk, a severity or a status, in its colour. */
export function Badge({
  word,
  children = word,
}: {
  readonly word: string;
  readonly children?: ReactNode;
}): ReactNode {
  return <span className={`badge ${TONES[word] ?? 'plain'}`}>{children}</span>;
}

export function Kind({
  kind,
  name = kind,
}: {
  readonly kind: string;
  readonly name?: string;
}): ReactNode {
  return (
    <span className="kind" data-kind={kind}>
      {name}
    </span>
  );
}

/** A long one loses its start, since its end says most. */
export function Place({
  path,
  line,
}: {
  readonly path?: string | undefined;
  readonly line?: number | undefined;
}): ReactNode {
  const text = line ? `${path}:${line}` : path;
  return (
    <span className="place" title={text}>
      <bdi>{text}</bdi>
    </span>
  );
}
