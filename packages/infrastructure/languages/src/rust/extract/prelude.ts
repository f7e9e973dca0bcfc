/*
 * What is built into Rust and its standard library, as far as it carries values of the repository's
 * own types. Every type is written as a trait, which need not list its other members. A trait's
 * associated type is its last parameter. `at_try` is what `?` gives, and `at_indexed` what `[…]` does.
 */

/** Methods that differ only in name. */
const each = (names: string, signature: string): string =>
  names
    .split(' ')
    .map((name) => `fn ${name}${signature};`)
    .join(' ');

const aliases = (names: string, of: string): string =>
  names
    .split(' ')
    .map((name) => `use ${of} as ${name};`)
    .join(' ');

export const PRELUDE = `
trait Any {
  ${each('clone to_owned default', '() -> Self')} fn to_string() -> String;
  ${each('into try_into', '()')}
}
trait Pointer<T> {
  const at_deref: T;
  ${each('new pin from', '<U>(value: U) -> Pointer<U>')} ${each('as_ref as_mut get_mut get_ref deref into_owned', '() -> T')}
  fn clone() -> Self; ${each('clone downgrade', '<U>(value: U) -> U')} fn upgrade() -> Option<Self>;
  const at_Borrowed: (T,); const at_Owned: (T,);
}
${'Box Arc Rc'.replace(/\w+/g, 'trait $&<T>: Pointer<T> { fn new<U>(value: U) -> $&<U>; }')}
${aliases('Weak Pin Cow Ref RefMut MutexGuard RwLockReadGuard RwLockWriteGuard ManuallyDrop Lazy LazyLock', 'Pointer')}
trait Guard<T>: Result<T> { const at_deref: T; }
trait Mutex<T> {
  fn new<U>(value: U) -> Mutex<U>;
  ${each('lock try_lock read write get_mut into_inner load', '() -> Guard<T>')}
}
${aliases('RwLock ArcSwap', 'Mutex')}
trait Cell<T> {
  fn new<U>(value: U) -> Cell<U>;
  ${each('borrow borrow_mut get get_mut take replace into_inner', '() -> T')}
}
${aliases('RefCell UnsafeCell', 'Cell')}
trait OnceCell<T> { fn get() -> Option<T>; fn get_or_init() -> T; }
${aliases('OnceLock', 'OnceCell')}
trait NonNull<T> { ${each('as_ref as_mut as_ptr', '() -> T')} }
trait LocalKey<T> { ${each('with with_borrow', '<U>(f: fn(T) -> U) -> U')} }

trait Try<T> { const at_try: T; }
trait Option<T>: Try<T> {
  const at_Some: (T,); const at_item: T;
  ${each('unwrap expect unwrap_or unwrap_or_else unwrap_or_default insert get_or_insert get_or_insert_with', '() -> T')}
  ${each('as_ref as_mut as_deref as_deref_mut take replace cloned copied or or_else', '() -> Self')}
  ${each('filter inspect', '(f: fn(T)) -> Self')} ${each('is_some_and is_none_or', '(f: fn(T))')}
  ${each('ok_or ok_or_else context with_context', '() -> Result<T>')} ${each('iter iter_mut into_iter', '() -> Iterator<T>')}
  fn map<U>(f: fn(T) -> U) -> Option<U>; fn and_then<U>(f: fn(T) -> U) -> U; fn flatten() -> T;
  ${each('map_or map_or_else', '<U>(otherwise: (), f: fn(T) -> U) -> U')} fn zip<U>(other: Option<U>) -> Option<(T, U)>;
}
trait Result<T, E>: Try<T> {
  const at_Ok: (T,); const at_Err: (E,);
  ${each('unwrap expect unwrap_or unwrap_or_default', '() -> T')} fn unwrap_or_else(f: fn(E)) -> T;
  ${each('unwrap_err expect_err', '() -> E')} fn ok() -> Option<T>; fn err() -> Option<E>;
  ${each('as_ref as_mut or_else inspect_err', '() -> Self')} ${each('context with_context wrap_err wrap_err_with into_diagnostic', '() -> Result<T>')}
  fn map<U>(f: fn(T) -> U) -> Result<U, E>; fn map_err<F>(f: fn(E) -> F) -> Result<T, F>;
  fn and_then<U>(f: fn(T) -> U) -> U; fn is_ok_and(f: fn(T));
  ${each('map_or map_or_else', '<U>(otherwise: (), f: fn(T) -> U) -> U')}
}
fn Some<T>(value: T) -> Option<T>;
fn Ok<T>(value: T) -> Result<T>;
fn Err<T, E>(error: E) -> Result<T, E>;
trait Poll<T> { const at_Ready: (T,); }
trait Future<T> { const at_awaited: T; }
trait JoinHandle<T> { const at_awaited: Result<T>; fn join() -> Result<T>; }
trait BoxFuture<T>: Future<T> {}
trait AsRef<T> { ${each('as_ref as_mut borrow', '() -> T')} }
${aliases('AsMut Borrow', 'AsRef')}
trait Into<T> { fn into() -> T; }
trait Deref<T> { const at_deref: T; }
trait Index<I, T> { const at_indexed: T; }

trait IntoIterator<T> { const at_item: T; fn into_iter() -> Iterator<T>; }
trait Iterator<T>: IntoIterator<T> {
  ${each('next next_back last nth peek peek_mut min max', '() -> Option<T>')}
  ${each('find rfind next_if max_by_key min_by_key', '(f: fn(T)) -> Option<T>')}
  ${each('rev skip take step_by chain cloned copied peekable by_ref fuse sorted unique dedup', '() -> Iterator<T>')}
  ${each('filter skip_while take_while inspect sorted_by_key unique_by', '(f: fn(T)) -> Iterator<T>')}
  ${each('for_each try_for_each any all position', '(f: fn(T))')} ${each('max_by min_by', '(f: fn(T, T)) -> Option<T>')}
  fn map<U>(f: fn(T) -> U) -> Iterator<U>; fn find_map<U>(f: fn(T) -> U) -> U;
  ${each('filter_map map_while', '<U>(f: fn(T) -> Option<U>) -> Iterator<U>')}
  fn flat_map<U>(f: fn(T) -> IntoIterator<U>) -> Iterator<U>; fn fold<U>(start: U, f: fn(U, T)) -> U;
  fn enumerate() -> Iterator<(usize, T)>; fn zip<U>(other: IntoIterator<U>) -> Iterator<(T, U)>;
  ${each('collect collect_vec', '() -> Vec<T>')}
}
${aliases('DoubleEndedIterator ExactSizeIterator Iter IterMut IntoIter Drain', 'Iterator')}
trait Peekable<I> { const at_deref: I; }
trait Vec<T>: IntoIterator<T> {
  const at_indexed: T;
  ${each('iter iter_mut drain', '() -> Iterator<T>')} ${each('remove swap_remove', '() -> T')}
  ${each('get get_mut first first_mut last last_mut pop pop_front pop_back front front_mut back back_mut peek', '() -> Option<T>')}
  ${each('new with_capacity to_vec as_slice as_mut_slice as_ref split_off into_boxed_slice', '() -> Self')}
  ${each('retain retain_mut sort_by_key sort_unstable_by_key binary_search_by', '(f: fn(T))')}
  ${each('sort_by sort_unstable_by', '(f: fn(T, T))')} ${each('windows chunks', '() -> Iterator<Self>')}
  ${each('split_first split_last', '() -> Option<(T, Self)>')}
}
${aliases('VecDeque LinkedList BinaryHeap HashSet BTreeSet IndexSet FxHashSet ArrayVec', 'Vec')}
trait SmallVec<A> { const at_deref: A; }
trait HashMap<K, V>: IntoIterator<(K, V)> {
  const at_indexed: V;
  ${each('get get_mut remove insert shift_remove swap_remove', '() -> Option<V>')} fn entry() -> Slot<V>;
  ${each('iter iter_mut drain range', '() -> Iterator<(K, V)>')} ${each('keys into_keys', '() -> Iterator<K>')}
  ${each('values values_mut into_values', '() -> Iterator<V>')} fn retain(f: fn(K, V));
  ${each('new with_capacity', '() -> Self')}
}
${aliases('BTreeMap IndexMap FxHashMap DashMap', 'HashMap')}
trait Slot<V> { ${each('or_default or_insert or_insert_with', '() -> V')} fn and_modify(f: fn(V)) -> Self; }

trait str {
  ${each('trim trim_start trim_end as_str', '() -> str')} ${each('to_owned to_lowercase replace', '() -> String')}
  fn parse<F>() -> Result<F>; fn chars() -> Iterator<char>; ${each('lines split', '() -> Iterator<str>')}
}
trait String { const at_deref: str; ${each('new from with_capacity', '() -> String')} }
trait Path {
  ${each('join to_path_buf with_extension with_file_name to_owned', '() -> PathBuf')} fn new() -> Path;
  fn parent() -> Option<Path>; fn as_os_str() -> OsStr; fn canonicalize() -> Result<PathBuf>;
}
trait PathBuf { const at_deref: Path; fn as_path() -> Path; ${each('new from', '() -> PathBuf')} }
trait OsStr { fn new() -> OsStr; }
trait OsString { const at_deref: OsStr; fn as_os_str() -> OsStr; }
trait bool { fn then<T>(f: fn() -> T) -> Option<T>; fn then_some<T>(value: T) -> Option<T>; }
${'char f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize'.replace(/\w+/g, 'trait $& {}')}
${each('take replace', '<T>(value: T) -> T')} fn once<T>(value: T) -> Iterator<T>; fn from_str<T>() -> Result<T>;
`;

/** Built-in names of which nothing more needs to be known. */
export const GLOBALS = `
Clone Copy Default Drop Eq Extend From FromIterator None Ord PartialEq PartialOrd Send Sized Sync ToOwned
ToString TryFrom TryInto Unpin drop size_of`;
