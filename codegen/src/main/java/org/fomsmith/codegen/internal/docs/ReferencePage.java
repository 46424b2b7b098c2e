package org.fomsmith.codegen.internal.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.velocity.VelocityContext;
import org.apache.velocity.app.VelocityEngine;
import org.apache.velocity.app.event.EventCartridge;
import org.apache.velocity.runtime.RuntimeConstants;
import org.apache.velocity.runtime.resource.loader.ClasspathResourceLoader;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.docs.Page.Group;
import org.fomsmith.parser.internal.module.FomModule;

/** Renders a FOM's reference: one HTML file that needs no other. */
public final class ReferencePage {
    private static final String TEMPLATE = "org/fomsmith/codegen/internal/docs/reference.html.vm";

    private ReferencePage() {}

    public static String render(JavaModel java, String title) {
        VelocityEngine engine = new VelocityEngine();
        engine.setProperty(RuntimeConstants.RUNTIME_REFERENCES_STRICT, true);
        engine.setProperty(RuntimeConstants.RESOURCE_LOADERS, "jar");
        engine.setProperty("resource.loader.jar.instance", new ClasspathResourceLoader());
        VelocityContext context = new VelocityContext();
        context.put("page", new Page(title, groups(java)));
        // Everything that the template inserts is escaped, so no text of a FOM can become markup.
        EventCartridge events = new EventCartridge();
        events.addReferenceInsertionEventHandler((unusedContext, reference, value) -> escape(String.valueOf(value)));
        events.attachToContext(context);
        StringWriter html = new StringWriter();
        engine.getTemplate(TEMPLATE, UTF_8.name()).merge(context, html);
        return html.toString();
    }

    private static List<Group> groups(JavaModel java) {
        List<FomModule> modules = Stream.concat(java.below().modules().stream(), java.modules().stream())
                .toList();
        Origins origins = new Origins(modules);
        List<Group> groups = new ArrayList<>(new ClassEntries(java, origins).groups());
        groups.addAll(new TypeEntries(java, origins).groups());
        groups.add(ModuleEntries.group(modules, java.model(), origins));
        return groups;
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
