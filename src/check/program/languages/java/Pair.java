package javafx.util;

import java.util.AbstractMap;

/** The pair that LeetCode supplies, which the JDK no longer has. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }
}
