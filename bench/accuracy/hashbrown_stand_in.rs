//! Stands in for the crate whose types are the fields of `HashMap`, `HashSet` and their iterators.
//! While those fields are unknown, rust-analyzer loses the types of keys and values.

#![no_std]

pub mod hash_map {
    pub struct HashMap<K, V, S, A>(K, V, S, A);
    pub struct Iter<'a, K, V>(&'a K, &'a V);
    pub struct IterMut<'a, K, V>(&'a K, &'a mut V);
    pub struct IntoIter<K, V, A>(K, V, A);
    pub struct Drain<'a, K, V, A>(&'a (K, V, A));
    pub struct RustcOccupiedEntry<'a, K, V, A>(&'a mut (K, V, A));
    pub struct RustcVacantEntry<'a, K, V, A>(&'a mut (K, V, A));
}

pub mod hash_set {
    pub struct HashSet<T, S, A>(T, S, A);
    pub struct Iter<'a, T>(&'a T);
    pub struct IntoIter<T, A>(T, A);
    pub struct Drain<'a, T, A>(&'a (T, A));
}
