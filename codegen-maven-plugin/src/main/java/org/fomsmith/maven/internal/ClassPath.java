package org.fomsmith.maven.internal;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.DependencyResolutionResult;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;

/**
 * A project's dependencies, as places to look for FOM modules. Maven's own resolution fails on a module of the same reactor
 * that is not compiled yet, so such a sibling is represented by its resource folders.
 */
final class ClassPath {
    private static final Set<String> COMPILE_SCOPES = Set.of("compile", "provided", "system");

    private final MavenSession session;
    private final boolean forTests;
    private final Set<Path> entries = new LinkedHashSet<>();
    private final Set<String> artifactIds = new HashSet<>();

    ClassPath(
            MavenSession session,
            MavenProject project,
            ProjectDependenciesResolver resolver,
            boolean forTests,
            Log log) {
        this.session = session;
        this.forTests = forTests;
        DependencyResolutionResult result;
        try {
            result = resolver.resolve(new DefaultDependencyResolutionRequest(project, session.getRepositorySession())
                    .setResolutionFilter((node, parents) -> needsResolving(node)));
        } catch (DependencyResolutionException e) {
            // Most FOMs need no dependency, and compiling fails on a missing one in any case.
            log.warn("Some dependencies are not searched for FOMs. " + e.getMessage());
            result = e.getResult();
        }
        if (result.getDependencyGraph() != null) {
            addBelow(result.getDependencyGraph());
        }
    }

    List<Path> entries() {
        return List.copyOf(entries);
    }

    boolean has(String artifactId) {
        return artifactIds.contains(artifactId);
    }

    private boolean needsResolving(DependencyNode node) {
        return node.getDependency() != null
                && isInScope(node.getDependency())
                && unbuiltSibling(node.getArtifact()).isEmpty();
    }

    private boolean isInScope(Dependency dependency) {
        return forTests || COMPILE_SCOPES.contains(dependency.getScope());
    }

    private void addBelow(DependencyNode parent) {
        for (DependencyNode node : parent.getChildren()) {
            if (isInScope(node.getDependency())) {
                add(node.getArtifact());
            }
            addBelow(node);
        }
    }

    private void add(Artifact artifact) {
        artifactIds.add(artifact.getArtifactId());
        if (artifact.getFile() != null) {
            entries.add(artifact.getFile().toPath());
        } else if (unbuiltSibling(artifact).isEmpty() && artifact.getExtension().equals("jar")) {
            // The generator fails on a jar that is not there if the FOM may need it.
            entries.add(Path.of(artifact.getArtifactId() + "-" + artifact.getVersion() + ".jar"));
        }
        unbuiltSibling(artifact)
                .ifPresent(sibling ->
                        addFoldersOf(sibling, artifact.getClassifier().equals("tests")));
    }

    /** What an earlier build has compiled comes last, and serves where this one does not run the sibling's generator. */
    private void addFoldersOf(MavenProject sibling, boolean ofTests) {
        (ofTests ? sibling.getTestResources() : sibling.getResources())
                .forEach(resource -> entries.add(Path.of(resource.getDirectory())));
        entries.add(Path.of(
                ofTests
                        ? sibling.getBuild().getTestOutputDirectory()
                        : sibling.getBuild().getOutputDirectory()));
    }

    private Optional<MavenProject> unbuiltSibling(Artifact artifact) {
        return session.getProjects().stream()
                .filter(each -> each.getGroupId().equals(artifact.getGroupId())
                        && each.getArtifactId().equals(artifact.getArtifactId())
                        && each.getVersion().equals(artifact.getBaseVersion())
                        && each.getArtifact().getFile() == null)
                .findFirst();
    }
}
