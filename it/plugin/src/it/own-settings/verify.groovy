assert new File(basedir, 'target/classes/com/example/Use.class').isFile()
