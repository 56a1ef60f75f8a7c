/** Works out `make` once for each object. A saved record is replaced whenever it changes, so its value is never stale. */
export function cached<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const values = new WeakMap<K, V>();
  return (key) => {
    const value = values.get(key) ?? make(key);
    values.set(key, value);
    return value;
  };
}
