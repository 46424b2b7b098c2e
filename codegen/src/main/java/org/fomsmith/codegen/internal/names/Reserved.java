package org.fomsmith.codegen.internal.names;

import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Names that generated code cannot use. They are listed, not asked of the JDK, so that every JDK gives the same code. */
final class Reserved {
    private static final Set<String> JAVA_LANG = words("""
            AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException
            AssertionError AutoCloseable Boolean BootstrapMethodError Byte CharSequence Character Class ClassCastException
            ClassCircularityError ClassFormatError ClassLoader ClassNotFoundException ClassValue CloneNotSupportedException
            Cloneable Comparable Compiler Deprecated Double Enum EnumConstantNotPresentException Error Exception
            ExceptionInInitializerError Float FunctionalInterface IO IllegalAccessError IllegalAccessException
            IllegalArgumentException IllegalCallerException IllegalMonitorStateException IllegalStateException
            IllegalThreadStateException IncompatibleClassChangeError IndexOutOfBoundsException InheritableThreadLocal
            InstantiationError InstantiationException Integer InternalError InterruptedException Iterable
            LayerInstantiationException LinkageError Long MatchException Math Module ModuleLayer NegativeArraySizeException
            NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError NoSuchMethodException
            NullPointerException Number NumberFormatException Object OutOfMemoryError Override Package Process
            ProcessBuilder ProcessHandle Readable Record ReflectiveOperationException Runnable Runtime RuntimeException
            RuntimePermission SafeVarargs ScopedValue SecurityException SecurityManager Short StableValue StackOverflowError
            StackTraceElement StackWalker StrictMath String StringBuffer StringBuilder StringIndexOutOfBoundsException
            SuppressWarnings System Thread ThreadDeath ThreadGroup ThreadLocal Throwable TypeNotPresentException
            UnknownError UnsatisfiedLinkError UnsupportedClassVersionError UnsupportedOperationException VerifyError
            VirtualMachineError Void WrongThreadException""");
    /** The types that generated types nest. */
    private static final Set<String> NESTED = words("Builder Kind Local Updater");
    /** Windows has no files of these names. */
    private static final Pattern DEVICE = Pattern.compile("(?i)CON|PRN|AUX|NUL|(COM|LPT)\\d");
    /** What a record's component cannot be called. "java" and "org" would hide packages. */
    private static final Set<String> COMPONENTS =
            words("builder clone finalize getClass hashCode java notify notifyAll org toString wait");

    private Reserved() {}

    static boolean isTypeName(String name) {
        return JAVA_LANG.contains(name)
                || NESTED.contains(name)
                || DEVICE.matcher(name).matches();
    }

    static boolean isComponentName(String name) {
        return COMPONENTS.contains(name) || SourceVersion.isKeyword(name, SourceVersion.RELEASE_17);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
