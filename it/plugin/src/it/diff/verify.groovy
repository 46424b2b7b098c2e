def log = new File(basedir, 'build.log').text

['Nothing breaks', 'Breaks the wire: In the type Knots', 'reaches attribute Ship.Speed', 'Breaks the Java API'].each { assert log.contains(it) }
return true
