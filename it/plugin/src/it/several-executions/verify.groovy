['classes/com/example/dis/objects/Tank.class', 'classes/com/example/dis/fleet/objects/Ship.class',
 'classes/com/example/dis/fleet/fom/Ships.xml', 'test-classes/com/example/probe/objects/Buoy.class',
 'test-classes/com/example/probe/fom/Probe.xml'].each { assert new File(basedir, "target/$it").isFile() }
assert !new File(basedir, 'target/classes/com/example/probe').exists()
