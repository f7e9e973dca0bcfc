/** The decorators and annotations that hand what they mark to no one, as alternatives of a pattern. */
export const INERT_DECORATORS = [
  'dataclass|staticmethod|classmethod|property|cached_property|abstractmethod|override|final',
  'functools|lru_cache|cache|contextlib|contextmanager|asynccontextmanager',
  'Override|Deprecated|SuppressWarnings|Nullable|NonNull|NotNull|SafeVarargs',
].join('|');
