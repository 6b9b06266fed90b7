/** Remembers what `compute` gave for each key. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) {
      value = compute(key);
      known.set(key, value);
    }
    return value as V;
  };
}

export function once<V>(compute: () => V): () => V {
  const remembered = memoize<void, V>(compute);
  return () => remembered();
}
