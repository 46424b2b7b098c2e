package hla.rti1516e;

public interface FederateAmbassador {
    interface SupplementalReflectInfo {
        boolean hasProducingFederate();

        FederateHandle getProducingFederate();
    }

    interface SupplementalReceiveInfo {
        boolean hasProducingFederate();

        FederateHandle getProducingFederate();
    }

    interface SupplementalRemoveInfo {
        boolean hasProducingFederate();

        FederateHandle getProducingFederate();
    }
}
