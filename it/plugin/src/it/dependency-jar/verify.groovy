def log = new File(basedir, 'build.log').text
['left', 'right'].each { assert new File(basedir, "$it/target/classes/$it/objects/Ship.class").isFile() }
assert !log.contains('WARNING] org.fomsmith') : 'Maven warns of a plugin that is not thread-safe'
