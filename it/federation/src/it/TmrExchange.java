import java.util.HexFormat;
import java.util.List;
import netn.Netn;
import netn.interactions.OfferTransfer;
import netn.interactions.RequestTransfer;
import netn.objects.NETN_GroundVehicle;
import netn.types.TransferEnumType;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.value.Bytes;

/** NETN-TMR's two transfers: a vehicle is pulled by one federate, and then pushed back. Each has its event's identifier as the tag. */
public final class TmrExchange {
    private static final Bytes EVENT = Bytes.copyOf(HexFormat.of().parseHex("00112233445588776699aabbccddeeff"));

    private TmrExchange() {}

    public static void play(Exercise exercise, List<String> heard) {
        Ambassador responder = exercise.join(Netn.FOM, builder -> builder.name("responder"));
        Ambassador requester = exercise.join(Netn.FOM, builder -> builder.name("requester"));
        Publication<NETN_GroundVehicle.Updater> first = responder.publish(NETN_GroundVehicle.CLASS);
        first.register("V").setCallsign("Alpha");
        InteractionPublication<OfferTransfer> offers = responder.publish(OfferTransfer.CLASS);
        responder.subscribe(
                RequestTransfer.CLASS,
                request -> offers.send(OfferTransfer.builder()
                        .setEventId(request.getEventId())
                        .setIsOffering(true)
                        .build()));
        first.onReleaseRequest((vehicle, asked) -> {
            heard.add("released for " + tagOf(responder));
            vehicle.release(asked);
        });
        first.onOffer((vehicle, offered) -> {
            heard.add("assumed for " + tagOf(responder));
            first.acquire(vehicle, offered, responder.currentMessage().tag());
        });
        first.onAcquire((vehicle, granted) -> heard.add("acquired for " + tagOf(responder)));

        Publication<NETN_GroundVehicle.Updater> second = requester.publish(NETN_GroundVehicle.CLASS);
        requester.subscribe(NETN_GroundVehicle.CLASS);
        requester.subscribe(
                OfferTransfer.CLASS,
                offer -> second.takeOver(requester.find("V").orElseThrow(), offer.getEventId()));
        second.onAcquire((vehicle, granted) -> vehicle.offer(granted, EVENT));
        exercise.awaitPresent(() -> requester.find("V"));

        requester
                .publish(RequestTransfer.CLASS)
                .send(RequestTransfer.builder()
                        .setEventId(EVENT)
                        .setResponseFederate("responder")
                        .setTransferType(TransferEnumType.ACQUIRE)
                        .build());
        exercise.await(() -> heard.size() >= 3);
        exercise.settle();
    }

    private static String tagOf(Ambassador federate) {
        return HexFormat.of().formatHex(federate.currentMessage().tag().toArray());
    }
}
