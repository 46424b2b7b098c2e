def mine = new File(basedir, 'target/generated-sources/fomsmith/fleet/objects/Mine.java')
mine.parentFile.mkdirs()
mine.text = 'package fleet.objects; class Mine {}'
return true
