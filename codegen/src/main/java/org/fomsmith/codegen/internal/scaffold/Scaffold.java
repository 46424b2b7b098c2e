package org.fomsmith.codegen.internal.scaffold;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;
import static org.fomsmith.codegen.internal.source.Snippets.qualifier;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.names.Scope;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.FomClass;

/** A federate that publishes and subscribes to some classes, and a test in which two of it hear each other. */
public final class Scaffold {
    private static final String RUNTIME = "org.fomsmith.runtime";
    private static final ClassName AMBASSADOR = ClassName.get(RUNTIME, "Ambassador");
    private static final TypeName LOG = Snippets.generic(ClassName.get(Consumer.class), ClassName.get(String.class));

    private final JavaModel java;
    private final ClassName name;
    private final List<FomClass> classes;

    public Scaffold(JavaModel java, ClassName name, List<FomClass> classes) {
        this.java = java;
        this.name = name;
        this.classes = classes;
    }

    public SourceFile federate() {
        TypeSpec.Builder type =
                TypeSpec.classBuilder(name).addModifiers(PUBLIC, FINAL).addJavadoc("A federate to start from.\n");
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addJavadoc("Publishes and subscribes. What is heard goes to the log.\n")
                .addModifiers(PUBLIC)
                .addParameter(AMBASSADOR, "ambassador")
                .addParameter(LOG, "log");
        MethodSpec.Builder step = MethodSpec.methodBuilder("step")
                .addJavadoc("One step of your model. Replace these values with its own.\n")
                .addModifiers(PUBLIC);
        Scope fields = Scope.ofMembers("ambassador", "log");
        for (FomClass each : classes) {
            ClassName generated = java.names().tree(each).of(each);
            boolean isObject = each.kind() == ClassKind.OBJECT;
            String field = fields.claim((isObject ? "my" : "send") + generated.simpleName());
            CodeBlock constant = code("$L.CLASS", qualifier(generated));
            constructor.addCode(each.equals(classes.get(0)) ? "" : "\n");
            if (isObject) {
                type.addField(generated.nestedClass("Updater"), field, PRIVATE, FINAL);
                String all = fields.claim("all" + generated.simpleName());
                constructor
                        .addStatement("$L = ambassador.publish($L).register()", field, constant)
                        .addStatement(
                                "$T $L = ambassador.subscribe($L)",
                                Snippets.generic(ClassName.get(RUNTIME, "Subscription"), generated),
                                all,
                                constant)
                        .addStatement("$L.onDiscover(object -> log.accept($S + object))", all, "Discovered ")
                        .addStatement("$L.onChange((object, changed) -> log.accept($S + object))", all, "Changed ")
                        .addStatement("$L.onRemove(object -> log.accept($S + object))", all, "Removed ");
                setter(each).ifPresent(call -> step.addStatement("$L$L", field, call));
            } else {
                type.addField(
                        Snippets.generic(ClassName.get(RUNTIME, "InteractionPublication"), generated),
                        field,
                        PRIVATE,
                        FINAL);
                constructor
                        .addStatement("$L = ambassador.publish($L)", field, constant)
                        .addStatement(
                                "ambassador.subscribe($L, interaction -> log.accept($S + interaction))",
                                constant,
                                "Received ");
                step.addStatement(
                        "$L.send($L.builder()$L.build())",
                        field,
                        qualifier(generated),
                        setter(each).orElse(code("")));
            }
        }
        return new SourceFile(
                name,
                type.addMethod(constructor.build())
                        .addMethod(step.build())
                        .addMethod(main())
                        .build());
    }

    /** A call that sets the first member that has a short value. */
    private Optional<CodeBlock> setter(FomClass owner) {
        Samples samples = new Samples(java.forms());
        return owner.allMembers().stream()
                .flatMap(member -> samples
                        .of(member.type())
                        .map(value -> code(
                                ".set$L($L)",
                                java.names().tree(owner).of(member).stem(),
                                value))
                        .stream())
                .findFirst();
    }

    private MethodSpec main() {
        return MethodSpec.methodBuilder("main")
                .addJavadoc("Runs in the federation \"Exercise\" for the given number of seconds, or for ten.\n")
                .addModifiers(PUBLIC, STATIC)
                .addParameter(String[].class, "args")
                .addException(InterruptedException.class)
                .addStatement("int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 10")
                .beginControlFlow("try ($T ambassador = $L.join())", AMBASSADOR, builder())
                .addStatement("$1T federate = new $1T(ambassador, System.out::println)", name)
                .addStatement("ambassador.tick()")
                .beginControlFlow("for (int second = 0; second < seconds; second++)")
                .addStatement("federate.step()")
                .addStatement("ambassador.tick()")
                .addStatement("Thread.sleep(1000)")
                .endControlFlow()
                .endControlFlow()
                .build();
    }

    private CodeBlock builder() {
        return code(
                "$T.builder($L.FOM).federation($S)",
                AMBASSADOR,
                qualifier(java.names().fom()),
                "Exercise");
    }

    public SourceFile test() {
        ClassName testName = name.peerClass(name.simpleName() + "Test");
        ClassName embedded = ClassName.get("org.fomsmith.rti.embedded", "EmbeddedRti");
        MethodSpec.Builder test = MethodSpec.methodBuilder("twoFederatesHearEachOther")
                .addAnnotation(ClassName.get("org.junit.jupiter.api", "Test"))
                .addStatement("$1T rti = $1T.create()", embedded)
                .addStatement("$T<String> heard = new $T<>()", List.class, ArrayList.class)
                .beginControlFlow(
                        "try ($1T first = $2L.rti(rti).join();\n$>$>$1T second = $2L.rti(rti).join()$<$<)",
                        AMBASSADOR,
                        builder())
                .addStatement("new $T(first, heard::add)", name)
                .addStatement("$1T sender = new $1T(second, line -> {})", name)
                .addStatement("first.tick()")
                .addStatement("sender.step()")
                .addStatement("second.tick()")
                .addStatement("first.tick()")
                .endControlFlow();
        for (FomClass each : classes) {
            String start = each.kind() == ClassKind.INTERACTION
                    ? "Received " + each.name() + "["
                    : (setter(each).isPresent() ? "Changed " : "Discovered ") + each.name() + " ";
            test.addStatement(
                    "$T.assertTrue(heard.stream().anyMatch(line -> line.startsWith($S)),$Wheard::toString)",
                    ClassName.get("org.junit.jupiter.api", "Assertions"),
                    start);
        }
        return new SourceFile(
                testName,
                TypeSpec.classBuilder(testName).addMethod(test.build()).build());
    }
}
