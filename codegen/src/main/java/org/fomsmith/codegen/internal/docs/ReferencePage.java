package org.fomsmith.codegen.internal.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import org.apache.velocity.VelocityContext;
import org.apache.velocity.app.VelocityEngine;
import org.apache.velocity.app.event.EventCartridge;
import org.apache.velocity.runtime.RuntimeConstants;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.parser.internal.module.FomModule;

/** Renders a FOM's reference: one HTML file that needs no other. */
public final class ReferencePage {
    private ReferencePage() {}

    public static String render(JavaModel java, String title) {
        VelocityEngine engine = new VelocityEngine();
        engine.setProperty(RuntimeConstants.RUNTIME_REFERENCES_STRICT, true);
        VelocityContext context = new VelocityContext();
        context.put(
                "page",
                new Page(title, java.modules().stream().map(FomModule::name).toList(), new Entries(java).groups()));
        // Everything that the template inserts is escaped, so no text of a FOM can become markup.
        EventCartridge events = new EventCartridge();
        events.addReferenceInsertionEventHandler((unusedContext, reference, value) -> escape(String.valueOf(value)));
        events.attachToContext(context);
        StringWriter html = new StringWriter();
        try (InputStream template = requireNonNull(ReferencePage.class.getResourceAsStream("reference.html.vm"))) {
            engine.evaluate(context, html, "reference", new InputStreamReader(template, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return html.toString();
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
