def log = new File(basedir, 'build.log').text

assert log.contains('The generated code for com.example.dis is stale')
assert log =~ /differs: .*Tank\.java/
assert log.contains('run "mvn fomsmith:generate@dis"')
assert new File(basedir, 'target/classes/com/example/dis/objects/Tank.class').isFile()
assert new File(basedir, 'target/classes/com/example/dis/fom/DisBase.xml').isFile()
