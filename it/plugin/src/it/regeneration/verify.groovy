def log = new File(basedir, 'build.log').text
def files = []
new File(basedir, 'target').eachFileRecurse { if (it.name =~ /\.(java|xml)$/) files << it.parentFile.name + '/' + it.name }

assert files.sort() == ['fleet/Fleet.java', 'fom/Boats.xml', 'fomsmith/fleet.xml', 'objects/Boat.java', 'objects/BoatProxy.java', 'objects/Mine.java']
assert log.findAll(/for \w+: (.*)/) { it[1] } == ['5 written, 0 deleted', '5 written, 0 deleted', '5 written, 3 deleted', 'up to date']
assert log =~ /Boats\.xml:4:36: .*HLAoctett.*The nearest name is HLAoctet\./
