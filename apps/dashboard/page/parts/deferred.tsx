import type { ComponentType, ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { Loading } from './states.tsx';

/**
 * A component whose code is fetched when it is first shown. Not React's `lazy`: once `Suspense` has shown
 * a fallback, it holds the content back for 300 ms, however soon that is there.
 */
export function deferred<Props extends object>(
  name: string,
  load: () => Promise<{ readonly default: ComponentType<Props> }>,
): ComponentType<Props> {
  return function Deferred(props: Props): ReactNode {
    const { data, error } = useSWRImmutable(name, load, { shouldRetryOnError: false });
    if (error) throw error;
    return data ? <data.default {...props} /> : <Loading />;
  };
}
