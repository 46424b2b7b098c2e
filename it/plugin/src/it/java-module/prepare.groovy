def target = new File(basedir, 'src/main/fom')
target.mkdirs()
new File(foms, 'dis-like').eachFile { new File(target, it.name).bytes = it.bytes }
return true
