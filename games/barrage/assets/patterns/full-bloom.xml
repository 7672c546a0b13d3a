<?xml version="1.0"?>
<!-- Full Bloom: petals of five speeds. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>6+4*$rank</times><action>
        <fire><direction type="sequence">360/(6+4*$rank)/5</direction><speed>1</speed><bullet label="rice-pink"/></fire>
        <fire><direction type="sequence">360/(6+4*$rank)/5</direction><speed>1.25</speed><bullet label="rice-pink"/></fire>
        <fire><direction type="sequence">360/(6+4*$rank)/5</direction><speed>1.5</speed><bullet label="rice-pink"/></fire>
        <fire><direction type="sequence">360/(6+4*$rank)/5</direction><speed>1.25</speed><bullet label="rice-pink"/></fire>
        <fire><direction type="sequence">360/(6+4*$rank)/5</direction><speed>1</speed><bullet label="rice-pink"/></fire>
      </action></repeat>
      <wait>50-20*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>130</wait>
      <fire><direction type="aim">0</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1.1</speed><bullet label="globe-green"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
