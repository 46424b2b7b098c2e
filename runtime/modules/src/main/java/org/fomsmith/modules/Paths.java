package org.fomsmith.modules;

/** Paths such as {@code Robot|Arm:angle}: modules within modules, and then a connector. */
final class Paths {
    private Paths() {}

    static void checkName(String name) {
        if (name.isBlank() || name.contains("|") || name.contains(":")) {
            throw new IllegalArgumentException("\"" + name + "\" is no name: it is blank, or has a | or a :");
        }
    }

    /** A module's path as seen from within another. One that starts with a bar is seen from the top. */
    static String resolve(String scope, String path) {
        if (path.startsWith("|")) {
            return path.substring(1);
        }
        return scope.isEmpty() || path.isEmpty() ? scope + path : scope + "|" + path;
    }

    /** As {@link #resolve}, for a connector. A bare name is one of the scope's own. */
    static String resolveConnector(String scope, String path) {
        return resolve(scope, moduleOf(path)) + ":" + nameOf(path);
    }

    static String nameOf(String connector) {
        return connector.substring(connector.lastIndexOf(':') + 1);
    }

    static String moduleOf(String connector) {
        return connector.substring(0, Math.max(0, connector.lastIndexOf(':')));
    }

    static String parentOf(String module) {
        return module.substring(0, Math.max(0, module.lastIndexOf('|')));
    }
}
