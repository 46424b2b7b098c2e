package org.fomsmith.rti.embedded.junit;

import java.util.Optional;
import org.fomsmith.rti.embedded.TestFederation;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives each test, and its before and after methods, a fresh {@link TestFederation} as a parameter, and closes it afterwards. */
public final class EmbeddedRtiExtension implements ParameterResolver, AfterEachCallback {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(EmbeddedRtiExtension.class);

    /** For JUnit, which makes one for {@code @ExtendWith}. */
    public EmbeddedRtiExtension() {}

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == TestFederation.class
                && context.getTestMethod().isPresent();
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getStore(NAMESPACE).getOrComputeIfAbsent(TestFederation.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Optional.ofNullable(context.getStore(NAMESPACE).remove(TestFederation.class, TestFederation.class))
                .ifPresent(TestFederation::close);
    }
}
