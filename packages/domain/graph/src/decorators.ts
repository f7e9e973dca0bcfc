/* Decorators and annotations, as alternatives of a pattern. */

/** These hand what they mark to no one, and do not say that it is meant to be there. */
export const INERT_DECORATORS =
  'dataclass|staticmethod|classmethod|property|cached_property|Deprecated|Nullable|NonNull|NotNull|SafeVarargs';

/** With these, too, only its callers run a member. */
export const PASSIVE_DECORATORS = [
  INERT_DECORATORS,
  'abstractmethod|override|final|Override|SuppressWarnings',
  'functools|lru_cache|cache|contextlib|contextmanager|asynccontextmanager',
].join('|');
