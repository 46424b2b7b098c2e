def log = new File(basedir, 'build.log').text

assert log =~ /WARNING.*Ships\.xml:4:36: The attribute Ship\.Speed has no data type/
assert log.contains('<failOnWarning> is set, and the FOM has 1 warning(s)')
