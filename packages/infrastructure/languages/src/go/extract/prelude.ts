/*
 * What is built into Go, and into a few of its standard packages, as far as it carries values of the
 * repository's own types or is part of its interfaces. A range gives `at_key` and then `at_item`.
 */

export const PRELUDE = `package builtin

type items[K, V any] struct { at_key K; at_item V }
type at_slice[T any] struct { items[int, T] }
type at_map[K, V any] struct { items[K, V] }
type at_channel[T any] struct { items[T, T] }
type Seq[T any] struct { items[T, T] }
type Seq2[K, V any] struct { items[K, V] }
type Pointer[T any] interface { Load() T; Swap(T) T }

type any interface{}
type bool struct{}
type byte struct{}
type rune struct{}
type string struct{}
type int struct{}
type int64 struct{}
type uint struct{}
type uint32 struct{}
type uint64 struct{}
type float64 struct{}
type uint8 = byte
type int32 = rune

type error interface { Error() string }
type Stringer interface { String() string }
type Reader interface { Read([]byte) (int, error) }
type Writer interface { Write([]byte) (int, error) }
type Closer interface { Close() error }
type ReadWriter interface { Reader; Writer }
type ReadCloser interface { Reader; Closer }
type WriteCloser interface { Writer; Closer }
type ReadWriteCloser interface { Reader; Writer; Closer }

func append[T any](T) T
func Keys[K, V any](items[K, V]) Seq[K]
func Values[K, V any](items[K, V]) Seq[V]
func All[K, V any](items[K, V]) Seq2[K, V]
func Collect[T any](Seq[T]) []T
func Max[T any]([]T) T
func OnceValue[T any](T) T
var min, max, Or, Clone, Clip, Compact, CompactFunc, Concat, Delete, DeleteFunc, Insert = ${'append, '.repeat(10)}append
var Sorted, SortedFunc, Backward, Min, MinFunc, MaxFunc = Collect, Collect, All, Max, Max, Max
`;

/** Built-in names of which nothing more needs to be known. */
export const GLOBALS = `
cap clear close comparable complex complex64 complex128 copy delete float32 imag int8 int16 len make
new panic print println real recover uint16 uintptr`;
