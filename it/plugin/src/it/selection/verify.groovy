def log = new File(basedir, 'build.log').text
def generated = new File(basedir, 'target/generated-sources/fomsmith/com/example/dis')

assert new File(generated, 'interactions').list() == ['Detonation.java'] as String[]
assert !new File(generated, 'objects').exists()
assert new File(generated, 'types/Location.java').exists() && !new File(generated, 'types/Kinematics.java').exists()
assert new File(basedir, 'target/classes/com/example/dis/fom/DisEntities.xml').text.contains('Kinematics')
assert log.contains('<excludes>: The pattern "Tnak" matches no class. The nearest name is Tank.')
