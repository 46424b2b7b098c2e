package org.fomsmith.rti.ieee1516e.internal;

import static java.util.stream.Collectors.joining;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.AttributeHandleSetFactory;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.AttributeHandleValueMapFactory;
import hla.rti1516e.AttributeRegionAssociation;
import hla.rti1516e.AttributeSetRegionSetPairList;
import hla.rti1516e.AttributeSetRegionSetPairListFactory;
import hla.rti1516e.DimensionHandle;
import hla.rti1516e.DimensionHandleSet;
import hla.rti1516e.DimensionHandleSetFactory;
import hla.rti1516e.FederateAmbassador;
import hla.rti1516e.FederateHandle;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.ParameterHandleValueMapFactory;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.RangeBounds;
import hla.rti1516e.RegionHandle;
import hla.rti1516e.RegionHandleSet;
import hla.rti1516e.RegionHandleSetFactory;
import hla.rti1516e.RtiFactory;
import hla.rti1516e.time.HLAinteger64Interval;
import hla.rti1516e.time.HLAinteger64Time;
import hla.rti1516e.time.HLAinteger64TimeFactory;
import java.io.File;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;

/** Stands in for an RTI that follows the standard. It records the services that are called, and answers look-ups by name. */
final class RecordingRti implements RtiFactory, InvocationHandler {
    record Handle(String name)
            implements ObjectClassHandle,
                    AttributeHandle,
                    InteractionClassHandle,
                    ParameterHandle,
                    ObjectInstanceHandle,
                    FederateHandle,
                    RegionHandle,
                    DimensionHandle {
        @Override
        public int encodedLength() {
            return name.length();
        }

        @Override
        public void encode(byte[] buffer, int offset) {
            System.arraycopy(name.getBytes(StandardCharsets.US_ASCII), 0, buffer, offset, name.length());
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static final class Attributes extends LinkedHashSet<AttributeHandle> implements AttributeHandleSet {
        private static final long serialVersionUID = 1L;
    }

    static final class AttributeValues extends HashMap<AttributeHandle, byte[]> implements AttributeHandleValueMap {
        private static final long serialVersionUID = 1L;
    }

    static final class ParameterValues extends HashMap<ParameterHandle, byte[]> implements ParameterHandleValueMap {
        private static final long serialVersionUID = 1L;
    }

    static final class Regions extends LinkedHashSet<RegionHandle> implements RegionHandleSet {
        private static final long serialVersionUID = 1L;
    }

    static final class Dimensions extends LinkedHashSet<DimensionHandle> implements DimensionHandleSet {
        private static final long serialVersionUID = 1L;
    }

    static final class Pairs extends ArrayList<AttributeRegionAssociation> implements AttributeSetRegionSetPairList {
        private static final long serialVersionUID = 1L;

        @Override
        public String toString() {
            return stream().map(pair -> pair.ahset + " in " + pair.rhset).collect(joining("; "));
        }
    }

    record Count(long getValue) implements HLAinteger64Time {
        @Override
        public int compareTo(HLAinteger64Time other) {
            return Long.compare(getValue, other.getValue());
        }

        @Override
        public String toString() {
            return Long.toString(getValue);
        }
    }

    record Span(long getValue) implements HLAinteger64Interval {
        @Override
        public int compareTo(HLAinteger64Interval other) {
            return Long.compare(getValue, other.getValue());
        }

        @Override
        public String toString() {
            return Long.toString(getValue);
        }
    }

    static final class IntegerTime implements HLAinteger64TimeFactory {
        @Override
        public HLAinteger64Time makeTime(long value) {
            return new Count(value);
        }

        @Override
        public HLAinteger64Interval makeInterval(long value) {
            return new Span(value);
        }

        @Override
        public String getName() {
            return "HLAinteger64Time";
        }
    }

    /** What a query answers. */
    final Map<String, Object> answers = new HashMap<>();

    final List<String> calls = new ArrayList<>();
    /** One runs with each evoke that waits, as an answer from a central component would. */
    final Queue<Runnable> lateCallbacks = new ArrayDeque<>();
    /** What the next call of a service throws. */
    final Map<String, Exception> failures = new HashMap<>();

    /** The size that each FOM module had, as a file, when it was handed over. */
    final Map<String, Long> modules = new HashMap<>();

    /** The text of all modules of the last call that had any. */
    String moduleTexts = "";

    String name = "recorder";
    FederateAmbassador federate;

    @Override
    public RTIambassador getRtiAmbassador() {
        return (RTIambassador)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {RTIambassador.class}, this);
    }

    @Override
    public String rtiName() {
        return name;
    }

    @Override
    public String rtiVersion() {
        return "2.1.0";
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Exception {
        String service = method.getName();
        if (failures.containsKey(service)) {
            throw failures.remove(service);
        }
        if (answers.containsKey(service)) {
            return answers.get(service);
        }
        if (service.startsWith("get")) {
            return lookUp(service, arguments);
        }
        if (service.startsWith("evoke")) {
            if (service.equals("evokeCallback") && !lateCallbacks.isEmpty()) {
                lateCallbacks.remove().run();
            }
            return false;
        }
        for (Object argument : arguments == null ? new Object[0] : arguments) {
            if (argument instanceof URL[] urls) {
                Stream.of(urls).forEach(url -> modules.put(url.toString(), new File(url.getPath()).length()));
                moduleTexts = "";
                for (URL url : urls) {
                    moduleTexts += Files.readString(Path.of(url.toURI()));
                }
            }
        }
        if (service.equals("connect")) {
            federate = (FederateAmbassador) arguments[0];
        }
        calls.add(service
                + (arguments == null
                        ? ""
                        : Stream.of(arguments)
                                .filter(each -> !(each instanceof byte[] || each instanceof FederateAmbassador))
                                .map(each -> " " + describe(each))
                                .collect(joining())));
        return method.getReturnType().isAssignableFrom(Handle.class) ? new Handle("handle") : null;
    }

    private static Object describe(Object argument) {
        if (argument instanceof RangeBounds bounds) {
            return bounds.lower + ".." + bounds.upper;
        }
        return argument instanceof URL[] urls ? urls.length + " module(s)" : argument;
    }

    /** Interactions and the attribute Position have the dimension X. */
    private static Dimensions dimensionsOf(Object subject) {
        Dimensions dimensions = new Dimensions();
        if (subject.toString().matches("Position|Fire")) {
            dimensions.add(new Handle("X"));
        }
        return dimensions;
    }

    private static Object lookUp(String service, Object[] arguments) {
        return switch (service) {
            case "getAttributeHandleSetFactory" -> (AttributeHandleSetFactory) Attributes::new;
            case "getAttributeHandleValueMapFactory" ->
                (AttributeHandleValueMapFactory) capacity -> new AttributeValues();
            case "getParameterHandleValueMapFactory" ->
                (ParameterHandleValueMapFactory) capacity -> new ParameterValues();
            case "getRegionHandleSetFactory" -> (RegionHandleSetFactory) Regions::new;
            case "getDimensionHandleSetFactory" -> (DimensionHandleSetFactory) Dimensions::new;
            case "getAttributeSetRegionSetPairListFactory" ->
                (AttributeSetRegionSetPairListFactory) capacity -> new Pairs();
            case "getTimeFactory" -> new IntegerTime();
            case "getAvailableDimensionsForClassAttribute", "getAvailableDimensionsForInteractionClass" ->
                dimensionsOf(arguments[arguments.length - 1]);
            default ->
                service.endsWith("Name")
                        ? arguments[0].toString()
                        : new Handle((String) arguments[arguments.length - 1]);
        };
    }
}
