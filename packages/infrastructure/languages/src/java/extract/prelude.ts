/*
 * What is built into Java and its standard library, as far as it carries values of the repository's
 * own types or tells overloads apart. A class need not list its other members. One that is `final`
 * lists all its ancestors, and one that is `strictfp` is a primitive type, which extends the wider ones.
 */

const primitive = (name: string, box: string, wider: string, kind = 'extends Number'): string => `
strictfp final class at_${name} ${wider && `extends at_${wider}`} { ${box} at_converts; }
final class ${box} ${kind} implements Comparable<${box}>, Serializable {
  at_${name} at_converts; ${name} MAX_VALUE, MIN_VALUE; ${box} TRUE, FALSE;
  ${box} valueOf(Object o);
}`;

export const PRELUDE = `
final class Object {
  String toString(); int hashCode(); boolean equals(Object o); Class<?> getClass(); Object clone();
  void wait(long... time); void notify(); void notifyAll();
}
${primitive('double', 'Double', '')}
${primitive('float', 'Float', 'double')}
${primitive('long', 'Long', 'float')}
${primitive('int', 'Integer', 'long')}
${primitive('short', 'Short', 'int')}
${primitive('byte', 'Byte', 'short')}
${primitive('char', 'Character', 'int', '')}
${primitive('boolean', 'Boolean', '', '')}
class Number { int intValue(); long longValue(); double doubleValue(); float floatValue(); }
final class at_array<T> implements Cloneable, Serializable { T at_item; int length; T[] clone(); }
interface CharSequence { int length(); char charAt(int i); CharSequence subSequence(int a, int b); }
final class String implements CharSequence, Comparable<String>, Serializable {
  String substring(int... range); String trim(); String strip(); String toLowerCase(Object... locale);
  String toUpperCase(Object... locale); String replace(Object a, Object b); String concat(String s);
  String replaceAll(String a, String b); String format(Object... parts); String valueOf(Object... o);
  String join(Object... parts); String[] split(Object... by); char[] toCharArray();
  byte[] getBytes(Object... charset); int indexOf(Object... what); int lastIndexOf(Object... what);
  boolean isEmpty(); boolean startsWith(Object... what); boolean contains(Object what);
}
class StringBuilder implements CharSequence, Appendable { StringBuilder append(Object... parts); }
final class Class<T> implements Type, GenericDeclaration, AnnotatedElement, Serializable {
  T cast(Object o); T newInstance(); String getName(); String getSimpleName(); T[] getEnumConstants();
}
class Enum<E> implements Comparable<E> { E[] values(); E valueOf(String s); String name(); int ordinal(); }
class Throwable { String getMessage(); Throwable getCause(); }
class Exception extends Throwable {}
class RuntimeException extends Exception {}
class Error extends Throwable {}
interface Comparable<T> { int compareTo(T other); }
interface Appendable {} interface Cloneable {} interface Serializable {}
interface Type {} interface GenericDeclaration {} interface AnnotatedElement {}

interface Runnable { void run(); }
interface Supplier<T> { T get(); }
interface Callable<T> { T call(); }
interface Consumer<T> { void accept(T t); }
interface BiConsumer<T, U> { void accept(T t, U u); }
interface Predicate<T> { boolean test(T t); }
interface BiPredicate<T, U> { boolean test(T t, U u); }
interface Function<T, R> { R apply(T t); }
interface BiFunction<T, U, R> { R apply(T t, U u); }
interface UnaryOperator<T> extends Function<T, T> {}
interface BinaryOperator<T> extends BiFunction<T, T, T> {}
interface Comparator<T> { int compare(T a, T b); }

interface Iterable<T> { T at_item; Iterator<T> iterator(); void forEach(Consumer<T> action); }
interface Iterator<T> { T next(); boolean hasNext(); }
interface ListIterator<T> extends Iterator<T> { T previous(); }
interface Enumeration<T> { T nextElement(); boolean hasMoreElements(); }
interface Collection<T> extends Iterable<T> {
  Stream<T> stream(); Stream<T> parallelStream(); int size(); boolean isEmpty(); void clear();
  boolean add(T t); boolean contains(Object o); boolean removeIf(Predicate<T> test); <A> A toArray(A into);
}
interface List<T> extends Collection<T> {
  T get(int i); T remove(Object i); T set(int i, T t); T getFirst(); T getLast(); T removeLast();
  List<T> subList(int a, int b); ListIterator<T> listIterator(int... i); void sort(Comparator<T> by);
  void replaceAll(UnaryOperator<T> change);
  int indexOf(Object o); static <E> List<E> of(E... items); static <E> List<E> copyOf(Iterable<E> items);
}
interface Set<T> extends Collection<T> { static <E> Set<E> of(E... items); static <E> Set<E> copyOf(Iterable<E> items); }
interface SortedSet<T> extends Set<T> { T first(); T last(); }
interface Queue<T> extends Collection<T> { T peek(); T poll(Object... wait); T take(); T remove(); T element(); }
interface Deque<T> extends Queue<T> {
  T pop(); T getFirst(); T getLast(); T peekFirst(); T peekLast(); T pollFirst(); T pollLast();
  T removeFirst(); T removeLast();
}
class ArrayList<T> implements List<T> { ArrayList(Iterable<T> items); }
class LinkedList<T> implements List<T>, Deque<T> { LinkedList(Iterable<T> items); }
class HashSet<T> implements Set<T> { HashSet(Iterable<T> items); }
interface Map<K, V> {
  interface Entry<A, B> { A getKey(); B getValue(); }
  V get(Object key); V remove(Object key); V put(K key, V value); V putIfAbsent(K key, V value);
  V getOrDefault(Object key, V value); V computeIfAbsent(K key, Function<K, V> make);
  V compute(K key, BiFunction<K, V, V> make); V computeIfPresent(K key, BiFunction<K, V, V> make);
  V merge(K key, V value, BiFunction<V, V, V> join); void forEach(BiConsumer<K, V> action);
  Set<K> keySet(); Collection<V> values(); Set<Entry<K, V>> entrySet(); int size(); boolean isEmpty();
  void clear(); boolean containsKey(Object key);
}
class HashMap<K, V> implements Map<K, V> { HashMap(Map<K, V> other); }
final class Optional<T> {
  T get(); T orElse(T t); T orElseGet(Supplier<T> make); T orElseThrow(Object... make); Stream<T> stream();
  Optional<T> filter(Predicate<T> test); Optional<T> or(Object other); void ifPresent(Consumer<T> action);
  void ifPresentOrElse(Consumer<T> action, Runnable otherwise);
  <R> Optional<R> map(Function<T, R> change); <R> R flatMap(Function<T, R> change);
  static <E> Optional<E> of(E e); static <E> Optional<E> ofNullable(E e);
}
interface Stream<T> {
  Stream<T> filter(Predicate<T> test); Stream<T> peek(Consumer<T> action); Stream<T> sorted(Comparator<T>... by);
  Stream<T> distinct(); Stream<T> limit(long n); Stream<T> skip(long n); Stream<T> parallel();
  <R> Stream<R> map(Function<T, R> change); <R> R flatMap(Function<T, R> change);
  void mapToInt(Consumer<T> change); void mapToLong(Consumer<T> change); void forEach(Consumer<T> action);
  boolean anyMatch(Predicate<T> test); boolean allMatch(Predicate<T> test); boolean noneMatch(Predicate<T> test);
  Optional<T> findFirst(); Optional<T> findAny(); Optional<T> min(Comparator<T> by); Optional<T> max(Comparator<T> by);
  List<T> toList(); Iterator<T> iterator(); List<T> collect(Listing into); static <E> Stream<E> of(E... items);
}
final class Listing {}
class Collectors { Listing toList(); Listing toSet(); Listing toUnmodifiableList(); }
class Reference<T> { T get(Object... wait); T getAndSet(T t); T join(); T getValue(); }
class CompletableFuture<T> extends Reference<T> {
  <R> CompletableFuture<R> thenApply(Function<T, R> change); <R> R thenCompose(Function<T, R> change);
  void thenAccept(Consumer<T> action); CompletableFuture<T> whenComplete(BiConsumer<T, Throwable> action);
}
class Objects { <T> T requireNonNull(T t, Object... message); <T> T requireNonNullElse(T t, T other); <T> T checkNotNull(T t, Object... message); }
class Arrays { <T> List<T> asList(T[] items); <T> List<T> asList(T... items); <T> Stream<T> stream(T[] items); <T> T copyOf(T items, int n); }
class Collections {
  <T> List<T> singletonList(T t); <T> Set<T> singleton(T t); <T> T unmodifiableList(T t);
  <T> T unmodifiableSet(T t); <T> T unmodifiableMap(T t);
}
class Mockito {
  <T> T mock(Class<T> type, Object... settings); <T> T spy(T t); <T> T verify(T t, Object... mode);
  Stubber doReturn(Object... values); Stubber doThrow(Object... errors); Stubber doAnswer(Object answer);
  Stubber doNothing(); Stubber doCallRealMethod(); InOrder inOrder(Object... mocks);
}
class Stubber { <T> T when(T mock); }
class InOrder { <T> T verify(T mock, Object... mode); }
`;

/** Names that stand for one of the classes above, with which they share what matters. */
export const ALIASES: Readonly<Record<string, string>> = {
  ArrayList: 'AbstractList CopyOnWriteArrayList ImmutableList Vector',
  Collection: 'AbstractCollection',
  Deque: 'ArrayDeque Stack ConcurrentLinkedDeque',
  HashMap:
    'AbstractMap LinkedHashMap TreeMap EnumMap IdentityHashMap WeakHashMap ConcurrentHashMap ImmutableMap',
  HashSet: 'AbstractSet LinkedHashSet EnumSet ImmutableSet',
  Map: 'ConcurrentMap SortedMap NavigableMap',
  Objects: 'Preconditions',
  Queue: 'BlockingQueue PriorityQueue LinkedBlockingQueue ConcurrentLinkedQueue',
  Reference: 'AtomicReference WeakReference SoftReference ThreadLocal Future ArgumentCaptor',
  SortedSet: 'NavigableSet TreeSet',
  CompletableFuture: 'CompletionStage',
};

/** The classes of `java.lang` of which nothing more needs to be known. */
export const GLOBALS = `
ArithmeticException ArrayIndexOutOfBoundsException AssertionError AutoCloseable ClassCastException
ClassLoader ClassNotFoundException CloneNotSupportedException Deprecated FunctionalInterface
IllegalAccessException IllegalArgumentException IllegalStateException IndexOutOfBoundsException
InstantiationException InterruptedException Math NoSuchMethodException NullPointerException
NumberFormatException Override Package Process ProcessBuilder Record Runtime SafeVarargs SecurityException
StackTraceElement StringBuffer SuppressWarnings System Thread UnsupportedOperationException Void`;
