package org.fomsmith.rti.hla.internal.api;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.rti.ResignAction;

/** The services of the federation as a whole, and the evoking of callbacks. */
public interface FederationApi {
    /** Says who gets the callbacks. The result makes one as the RTI would. */
    Callbacks.Notices listen(Callbacks callbacks);

    /** The settings may be empty. */
    void connect(String localSettings) throws Refusal;

    void disconnect() throws Refusal;

    void create(Membership membership, List<HandedModule> modules) throws Refusal;

    /** The modules may be none. */
    void join(Membership membership, List<HandedModule> modules) throws Refusal;

    void setAutomaticResign(ResignAction action) throws Refusal;

    void resign(ResignAction action) throws Refusal;

    void destroy(String federation) throws Refusal;

    /** Empty where the edition does not tell. */
    Optional<String> nameOf(Object federate) throws Refusal;

    Object federateNamed(String name) throws Refusal;

    /** No members means all. */
    void registerPoint(String label, Set<Object> members) throws Refusal;

    void achievePoint(String label) throws Refusal;

    void requestSave(String label) throws Refusal;

    void beginSave() throws Refusal;

    void endSave(boolean succeeded) throws Refusal;

    void requestRestore(String label) throws Refusal;

    void endRestore(boolean succeeded) throws Refusal;

    /** Waits so many seconds for a callback. The result is whether there may be more. */
    boolean evokeNext(double wait) throws Refusal;

    /** Takes the callbacks that are waiting, for at most so many seconds. */
    void evokeWaiting(double longest) throws Refusal;
}
