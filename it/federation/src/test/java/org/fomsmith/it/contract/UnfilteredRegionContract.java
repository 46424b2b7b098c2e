package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.interactions.DamageReport;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.rti.RtiException;
import org.junit.jupiter.api.Test;

/** What an RTI without regions must do instead. */
abstract class UnfilteredRegionContract extends ContractPart {
    UnfilteredRegionContract(TestedRti rti) {
        super(rti);
    }

    @Test
    void aRegionIsRefusedOrByChoiceFiltersNothing() {
        assertThatThrownBy(() -> RegionContract.square(exercise.join(Jvb.FOM), 0, 0, 1))
                .isInstanceOfSatisfying(
                        RtiException.class, e -> assertThat(e.reason()).isEqualTo(RtiException.Reason.UNSUPPORTED))
                .hasMessageContaining("Portico ignores the services for regions")
                .hasMessageContaining("allowUnfilteredRegions()");

        Ambassador sender = exercise.join(Jvb.FOM, AmbassadorBuilder::allowUnfilteredRegions);
        Ambassador watcher = exercise.join(Jvb.FOM, AmbassadorBuilder::allowUnfilteredRegions);
        Region view = RegionContract.square(watcher, 0, 0, 1);
        Subscription<Platform> seen = watcher.subscribe(Platform.CLASS, view);
        List<String> heard = new ArrayList<>();
        watcher.subscribe(DamageReport.CLASS, view, report -> heard.add(report.getTarget()));
        sender.publish(Platform.CLASS).register("far", RegionContract.square(sender, 50, 50, 1));
        sender.publish(DamageReport.CLASS, RegionContract.square(sender, 50, 50, 1))
                .send(RegionContract.report("far"));
        view.move(Jvb.GRID_X.range(2, 3));

        exercise.eventually(() -> assertThat(view.isFiltering()).isFalse());
        exercise.eventually(() -> assertThat(seen).extracting(Platform::name).containsExactly("far"));
        exercise.eventually(() -> assertThat(heard).containsExactly("far"));
    }
}
