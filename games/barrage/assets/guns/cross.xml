<?xml version="1.0"?>
<!-- A turning cross. -->
<bulletml>
  <action label="top">
    <wait>40</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">9</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4</times><action>
        <fire><direction type="sequence">360/(4)</direction><speed>1.4</speed><bullet label="rice-pink"/></fire>
      </action></repeat>
      <wait>22-12*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
